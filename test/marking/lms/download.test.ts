import { describe, expect, it } from 'vitest';
import { readDownload } from '../../../marking/lms/download/read-download.ts';

type Files = Record<string, string | Buffer>;
const filesOf = (files: Files) =>
  Object.entries(files).map(([path, text]) => ({ path, size: text.length, read: async () => Buffer.from(text) }));
// In these tests a zip is JSON.
const unzip = async (bytes: Uint8Array) => (bytes[0] === 0x7b ? filesOf(JSON.parse(`${bytes}`)) : 'Not a zip.');
const read = (files: Files, known: string[] = []) =>
  readDownload({ title: 'title', files: filesOf(files), unzip }, known);

/** Each student as `name|id|file|content`. */
async function studentsIn(files: Files, known?: string[]) {
  const { works } = await read(files, known);
  return works.map(({ name, lms, source }) => [name, lms.id, source?.file, atob(source?.base64 ?? '')].join('|'));
}

const gradescopeMetadata = `---
submission_51:
  :submitters:
  - :name: One
    :sid: 0071
  - :name: Two
    :sid:
    :email: two@example.com
  :created_at: 2027-01-15 17:00:01.500000000 -08:00
submission_52:
  :submitters:
  - :name: Three
    :sid: '3'
`;

const layouts: [string, Files, string[]][] = [
  [
    'Canvas',
    {
      'one_11_501_boggle.c': 'A',
      'one_11_502_notes_1_2_.txt': '',
      'van_two_LATE_12_503_boggle-1.c': 'B',
      'three_13_text.html': '',
    },
    ['one|11|boggle.c|A', 'van_two|12|boggle.c|B', 'three|13||'],
  ],
  [
    'anonymous Canvas',
    { 'anon_Ab3x9_501_boggle.c': 'A', 'LATE_anon_12345_502_boggle-2.c': 'B' },
    ['anon_Ab3x9|anon_Ab3x9|boggle.c|A', 'anon_12345|anon_12345|boggle.c|B'],
  ],
  [
    'Moodle folders',
    {
      'Zoë One_21_assignsubmission_file/boggle.c': 'A',
      'Zoë One_21_assignsubmission_onlinetext/onlinetext.html': '',
      'a+b&c_22_assignsubmission_file_/boggle.c': 'B',
    },
    ['Zoë One|21|boggle.c|A', 'a+b&c|22|boggle.c|B'],
  ],
  ['flat Moodle', { 'One_21_assignsubmission_file_boggle.c': 'A' }, ['One|21|boggle.c|A']],
  [
    'Blackboard',
    {
      'Exam_1_a_one_attempt_2027-01-15-16-00-00.txt': 'Name: One (a_one)\nAssignment: Exam 1',
      'Exam_1_a_one_attempt_2027-01-15-16-00-00_boggle.c': 'new',
      'Exam_1_a_one_attempt_2027-01-15-09-00-00_boggle.c': 'old',
      'Exam_1_a_two_attempt_2027-01-15-09-00-00_boggle.c': 'old',
      'Exam_1_a_two_attempt_2027-01-15-10-00-00.txt': '',
    },
    ['a_one|a_one|boggle.c|new', 'a_two|a_two||'],
  ],
  [
    'Blackboard without its notes',
    {
      'Exam_1_a_one_attempt_2027-01-15-16-00-00_boggle.c': 'A',
      'Exam_1_b_one_attempt_2027-01-15-16-00-00_boggle.c': 'B',
    },
    ['a_one|a_one|boggle.c|A', 'b_one|b_one|boggle.c|B'],
  ],
  [
    'Gradescope',
    { 'submission_metadata.yml': gradescopeMetadata, 'submission_51/boggle.c': 'A' },
    ['One|0071|boggle.c|A', 'Two|two@example.com|boggle.c|A', 'Three|3||'],
  ],
  [
    'folders made by hand',
    { 'one/boggle.c': 'A', 'one/test_1_2_x.c': '', 'two/src/boggle.c': 'B', 'three/exam.pdf': '', 'four/': '' },
    ['one|one|boggle.c|A', 'two|two|boggle.c|B', 'three|three||', 'four|four||'],
  ],
  [
    "students' own zips",
    { 'one.zip': '{"x/boggle.c":"A"}', 'two/work.ZIP': '{"boggle.c":"B"}', 'three/work.zip': 'junk' },
    ['one|one|boggle.c|A', 'two|two|boggle.c|B', 'three|three||'],
  ],
  ['one student', { 'one/boggle.c': 'A' }, ['one|one|boggle.c|A']],
  ['one student with folders', { 'one/src/boggle.c': 'A', 'one/docs/x.pdf': '' }, ['one|one|boggle.c|A']],
];

describe.each(['', 'wrapper/', 'outer/inner/'])('a download under "%s"', (wrapper) => {
  it.each(layouts)('is read as %s', async (_, files, students) => {
    const wrapped = Object.fromEntries(Object.entries(files).map(([path, text]) => [wrapper + path, text]));
    expect(await studentsIn(wrapped)).toEqual(students);
  });
});

describe('a download', () => {
  it('tells who was late, and when work came', async () => {
    const all = await Promise.all([0, 1, 4, 6].map((index) => read(layouts[index]![1])));
    expect(all.map(({ works }) => works.map((work) => work.submittedAt ?? work.flaggedLate))).toEqual([
      [false, true, false],
      [false, true],
      ['2027-01-15T16:00:00', '2027-01-15T10:00:00'],
      ['2027-01-15T17:00:01-08:00', '2027-01-15T17:00:01-08:00', false],
    ]);
  });

  it.each([
    [{ 'one_1_9_boggle.c': 'old', 'one_1_10_boggle-1.c': 'new' }, 'one|1|boggle.c|new'],
    [{ 'one_1_9_boggle (1).c': 'A' }, 'one|1|boggle (1).c|A'],
    [{ 'one/boggle-1.c': 'A' }, 'one|one|boggle-1.c|A'],
    [{ 'one/Boggle.c': 'A', 'one/boggle.c': 'B', 'one/old/boggle.c': 'C' }, 'one|one|boggle.c|B'],
    [{ 'one/a.c': 'A', 'one/Boggle.C': 'B' }, 'one|one|Boggle.C|B'],
    [{ 'one/boggle.c.txt': 'A' }, 'one|one|boggle.c.txt|A'],
    [{ 'boggle.c': 'A', 'board.txt': '' }, 'title|title|boggle.c|A'],
  ])('finds the program in %j', async (files, student) => {
    expect(await studentsIn(files)).toEqual([student]);
  });

  it('never takes a student of the run for a wrapping folder', async () => {
    expect(await studentsIn({ 'one/final/boggle.c': 'A' }, ['One'])).toEqual(['one|one|boggle.c|A']);
  });

  it('refuses folders of sections, but not one student with two versions', async () => {
    const section = (name: string) => ({ [`${name}/one/boggle.c`]: 'A', [`${name}/two/boggle.c`]: 'B' });
    await expect(read({ ...section('monday'), ...section('friday') })).rejects.toThrow('groups of students');
    expect((await read({ ...section('a'), 'b/boggle.c': 'C' })).works).toHaveLength(2);
  });

  it('names the files that belong to nobody', async () => {
    const { works, notes } = await read({
      'README.txt': '',
      'class/one/boggle.c': '',
      'class/two/boggle.c': '',
      'class/boggle.c': '',
    });
    expect(works.map(({ name }) => name)).toEqual(['one', 'two']);
    expect(notes).toEqual([expect.stringContaining('README.txt, class/boggle.c')]);
  });

  it("does not count a file that cannot be read as the student's fault", async () => {
    const files = [{ path: 'one/boggle.c', size: 1, read: () => Promise.reject(new Error('No permission.')) }];
    const { works } = await readDownload({ title: '', files, unzip });
    expect(works).toMatchObject([{ unreadable: true, message: 'No permission.' }]);
  });

  it("reads Gradescope's metadata in UTF-16", async () => {
    const metadata = Buffer.from(`\ufeff${gradescopeMetadata.replace('One', 'Zoë')}`, 'utf16le');
    const { works } = await read({ 'submission_metadata.yml': metadata });
    expect(works.map(({ name }) => name)).toEqual(['Zoë', 'Two', 'Three']);
  });

  it('is not stopped by a Blackboard note that is not text', async () => {
    const files = {
      'Exam_one_attempt_2027-01-15-16-00-00.txt': Buffer.from([0x81, 0x00, 0x8d, 0xff, 0x00, 0x00, 0x90]),
      'Exam_one_attempt_2027-01-15-16-00-00_boggle.c': 'A',
    };
    expect(await studentsIn(files)).toEqual(['one|one|boggle.c|A']);
  });

  it("names Gradescope's metadata when it is damaged", async () => {
    await expect(read({ 'submission_metadata.yml': 'a: [\n' })).rejects.toThrow(/^submission_metadata.yml:\d+: /);
  });
});
