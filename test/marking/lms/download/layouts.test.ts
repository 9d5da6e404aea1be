import { describe, expect, it } from 'vitest';
import { readDownload } from '../../../../marking/lms/download/read-download.ts';
import { type Files, notesOn, openArchive, read, studentsIn, under } from './read.ts';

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
  [
    'Moodle teams',
    { 'Team 2_7_assignsubmission_file/boggle.c': 'A', 'Default group_assignsubmission_file/boggle.c': 'B' },
    ['Team 2|7|boggle.c|A', 'Default group|0|boggle.c|B'],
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
    ['a_one|a_one|boggle.c|new', 'a_two|a_two|boggle.c|old'],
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
  [
    'a Canvas quiz',
    {
      'ng_ann11_question_900_501_boggle.c': 'A',
      'lee_bo12_question_900_502_boggle-1.c': 'B',
      'lee_bo12_question_901_503_notes_1_2_.pdf': '',
      '_13_question_900_500_boggle.c': 'C',
    },
    ['ng_ann|11|boggle.c|A', 'lee_bo|12|boggle.c|B', '13|13|boggle.c|C'],
  ],
  [
    'Canvas, with a file named like an upload to a quiz',
    { 'one_11_501_exam1_question_1_2_x.pdf': '', 'one_11_502_boggle.c': 'A' },
    ['one|11|boggle.c|A'],
  ],
  [
    'Brightspace folders',
    {
      '1001-55 - Ann Ng - Jan 15, 2027 1102 AM/boggle.c': 'old',
      '1001-55 - Ann Ng - Jan 15, 2027 102 PM/boggle.c': 'new',
      '1001-55 - Ann Ng - Jan 15, 2027 1202 AM/boggle.c': 'older',
      '1002-55 - Mary-Jo Lee - 15 January 2027 1502/src/boggle.c': 'B',
      '1003-55 - Cy Ito - 15 janv. 2027 1502/boggle.c': 'C',
      'index.html': '',
    },
    ['Ann Ng|1001|boggle.c|new', 'Mary-Jo Lee|1002|boggle.c|B', 'Cy Ito|1003|boggle.c|C'],
  ],
  [
    'flat Brightspace',
    {
      '1001-55 - Ann Ng - Dec 31, 2026 1159 PM - boggle.c': 'old',
      '1001-55 - Ann Ng - Jan 2, 2027 905\u202fAM - boggle.c': 'new',
      '1002-55 - Bo Lee - Jan 15, 2027 302 PM - BLee - Exam 2027 - final.zip': '{"boggle.c":"B"}',
      'index.html': '',
    },
    ['Ann Ng|1001|boggle.c|new', 'Bo Lee|1002|boggle.c|B'],
  ],
  [
    'Autolab',
    {
      'a_1_2_b@example.edu_9_boggle.c': 'old',
      'a_1_2_b@example.edu_10_boggle.c': 'new',
      'c@example.edu_1_x.tar': '{"boggle.c":"B"}',
    },
    ['a_1_2_b@example.edu|a_1_2_b@example.edu|boggle.c|new', 'c@example.edu|c@example.edu|boggle.c|B'],
  ],
  [
    'Submitty',
    {
      'one/1/boggle.c': 'first',
      'one/2/boggle.c': 'active',
      'one/2/.submit.timestamp': '',
      'one/3/boggle.c': 'last',
      'one/user_assignment_settings.json': '{"active_version": 2}',
      'two/9/boggle.c': 'old',
      'two/10/boggle.c': 'new',
      'three/1/boggle.c': 'cancelled',
      'three/user_assignment_settings.json': '{"active_version": 0}',
    },
    ['one|one|boggle.c|active', 'two|two|boggle.c|new', 'three|three||'],
  ],
  [
    'one student of Submitty',
    { 'one/1/boggle.c': 'old', 'one/2/boggle.c': 'new', 'one/user_assignment_settings.json': '{"active_version": 2}' },
    ['one|one|boggle.c|new'],
  ],
  [
    'numbered versions',
    { 'one/1/boggle.c': 'old', 'one/2/boggle.c': 'new', 'two/1/boggle.c': 'B' },
    ['one|one|boggle.c|new', 'two|two|boggle.c|B'],
  ],
  ['one student', { 'one/boggle.c': 'A' }, ['one|one|boggle.c|A']],
  ['one student with folders', { 'one/src/boggle.c': 'A', 'one/docs/x.pdf': '' }, ['one|one|boggle.c|A']],
];

describe.each(['', 'wrapper/', 'outer/inner/'])('a download under "%s"', (wrapper) => {
  it.each(layouts)('is read as %s', async (_, files, students) => {
    expect(await studentsIn(under(wrapper, files))).toEqual(students);
  });
});

describe('a download', () => {
  it('tells who was late, and when work came', async () => {
    const all = await Promise.all([0, 1, 5, 7].map((index) => read(layouts[index]![1])));
    expect(all.map(({ works }) => works.map((work) => work.submittedAt ?? work.flaggedLate))).toEqual([
      [false, true, false],
      [false, true],
      ['2027-01-15T16:00:00', '2027-01-15T09:00:00'],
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
    expect(await studentsIn({ 'one/final/boggle.c': 'A' }, { known: ['One'] })).toEqual(['one|one|boggle.c|A']);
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
    const { works } = await readDownload({ title: '', files, openArchive });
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

describe('Blackboard', () => {
  const attempt = (user: string, clock: string) => `Exam_${user}_attempt_2027-01-15-${clock}-00`;
  const note = (user: string, listed = '') =>
    `Name: Some One (${user})\r\nAssignment: Exam\r\n\r\nFiles:\r\n` +
    (listed && `\tOriginal filename: boggle.c\r\n\tFilename: ${listed}\r\n`);

  it.each(['\r\n', '\n', '\r'])('reads a note whose lines end in %j', async (ending) => {
    const files = { [`${attempt('ann', '10-00')}.txt`]: note('ann', 'x.c').replaceAll('\r\n', ending), 'x.c': 'A' };
    expect(await studentsIn(files)).toEqual(['ann|ann|boggle.c|A']);
  });

  it.each([{}, { [`${attempt('ann', '18-00')}_report.pdf`]: '' }])(
    'marks the earlier program, at its own time, when a later attempt holds a comment and %j',
    async (later) => {
      const files = { [`${attempt('ann', '10-00')}_boggle.c`]: 'A', [`${attempt('ann', '18-00')}.txt`]: note('ann') };
      const { works, notes } = await read({ ...files, ...later });
      expect(works).toMatchObject([{ name: 'ann', submittedAt: '2027-01-15T10:00:00', files: ['boggle.c'] }]);
      expect(notes).toEqual([expect.stringContaining('ann: an earlier attempt was marked')]);
    },
  );

  it.each([
    'boggle.c',
    'x17.c',
    'Exam_attempt_2027-01-15-10-00-00_boggle.c',
    'Exam__attempt_2027-01-15-10-00-00_boggle.c',
  ])('gives %s to the student whose note lists it', async (name) => {
    const files = {
      [`${attempt('ann', '10-00')}.txt`]: note('ann', name),
      [name]: 'A',
      [`${attempt('bo', '10-00')}.txt`]: note('bo', `${attempt('bo', '10-00')}_boggle.c`),
      [`${attempt('bo', '10-00')}_boggle.c`]: 'B',
    };
    expect((await studentsIn(files)).sort()).toEqual(['ann|ann|boggle.c|A', 'bo|bo|boggle.c|B']);
  });

  it("never gives away a file that is under another student's name", async () => {
    const { works } = await read({
      [`${attempt('ann', '10-00')}.txt`]: note('ann', `${attempt('bo', '10-00')}_boggle.c`),
      [`${attempt('bo', '10-00')}.txt`]: note('bo'),
      [`${attempt('bo', '10-00')}_boggle.c`]: 'B',
    });
    expect(works).toMatchObject([
      { name: 'ann', unreadable: true },
      { name: 'bo', source: { base64: btoa('B') } },
    ]);
  });

  it('gives no mark, rather than a guess, to two students whose notes list one file', async () => {
    const { works } = await read({
      [`${attempt('ann', '10-00')}.txt`]: note('ann', 'boggle.c'),
      [`${attempt('bo', '10-00')}.txt`]: note('bo', 'boggle.c'),
      'boggle.c': 'A',
    });
    const unmarked = { unreadable: true, message: expect.stringContaining('lists boggle.c') };
    expect(works).toMatchObject([unmarked, unmarked]);
  });
});

describe('Submitty', () => {
  const withSettings = (settings: string) => ({ 'ann/1/boggle.c': 'A', 'ann/user_assignment_settings.json': settings });

  it('gives the time of the active version', async () => {
    const history = [{ version: 1, time: '2027-01-15 17:00:01-0500 America/New_York' }];
    const { works } = await read(withSettings(JSON.stringify({ active_version: 1, history })));
    expect(works).toMatchObject([{ submittedAt: '2027-01-15T17:00:01-05:00' }]);
  });

  it('gives no mark when the active version is missing', async () => {
    const { works } = await read(withSettings('{"active_version": 2}'));
    expect(works).toMatchObject([{ unreadable: true, message: expect.stringContaining('active version is 2') }]);
  });

  it('warns of a cancelled submission, and of a version that nothing names', async () => {
    const notes = await notesOn({ ...withSettings('{"active_version": 0}'), 'bo/1/boggle.c': '', 'bo/2/boggle.c': '' });
    expect(notes).toMatch(/ann: the submission was cancelled.*\nbo: .*the highest was marked: 2/);
  });

  it('names settings that cannot be read', async () => {
    await expect(read(withSettings('{'))).rejects.toThrow(/^ann\/user_assignment_settings.json: /);
  });
});

it.each([
  ['Jan 15, 2027 1202 AM', '2027-01-15T00:02:00'],
  ['Jan 15, 2027 1202 PM', '2027-01-15T12:02:00'],
  ['Sept. 5, 2027 302 p.m.', '2027-09-05T15:02:00'],
  ['5 March, 2027 0907', '2027-03-05T09:07:00'],
  ['Feb 30, 2027 302 PM', undefined],
])("Brightspace's time %s is %s", async (written, time) => {
  const { works } = await read({ [`1-2 - Ann - ${written} - boggle.c`]: 'A' });
  expect(works.map(({ name, submittedAt }) => [name, submittedAt])).toEqual([['Ann', time]]);
});
