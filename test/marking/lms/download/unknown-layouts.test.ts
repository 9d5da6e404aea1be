import { describe, expect, it } from 'vitest';
import { workOf } from '../../marks/records.ts';
import { archiveOf, named, notesOn, read, studentsIn, under } from './read.ts';

describe.each(['', 'download/'])('names under "%s" that only look like a known layout', (wrapper) => {
  it.each([
    ['a date, as if it were ids', ['ann_2027_01_15_boggle.c', 'bo_2027_01_16_boggle.c']],
    ['an attempt, as if it were an id', ['ann_1_1799_boggle.c', 'bo_1_1800_boggle.c']],
    ["the student after Canvas's numbers", ['exam_2027_1_ann_boggle.c', 'exam_2027_2_bo_boggle.c']],
    [
      "a team's id that is also a person's",
      ['Red_7_assignsubmission_file/boggle.c', 'Ann_7_assignsubmission_file/boggle.c'],
    ],
    ['loose files with a prefix', ['ann_1_boggle.c', 'ann_2_boggle.c', 'bo_1_boggle.c']],
    ['loose files with a suffix', ['boggle_ann.c', 'boggle_bo.c']],
    ['loose files of another name', ['ann-main.c', 'bo-main.c', 'cy-main.c']],
    ['attempts in folders', ['ann/try-1/boggle.c', 'ann/try-2/boggle.c', 'bo/try-1/boggle.c', 'cy/try-1/boggle.c']],
    ['attempts before the name', ['ann/1_boggle.c', 'ann/2_boggle.c', 'bo/1_boggle.c', 'cy/1_boggle.c']],
    ['dated folders', ['ann 2027-01-15 0900/boggle.c', 'ann 2027-01-15 1000/boggle.c', 'bo 2027-01-15 0900/boggle.c']],
    ['numbered folders', ['ann_1/boggle.c', 'ann_2/boggle.c', 'bo_1/boggle.c']],
    ['versions of archives', ['ann.zip', 'ann-v2.zip', 'bo.zip']],
    ['a small section beside a smaller', ['monday/ann/boggle.c', 'monday/bo/boggle.c', 'friday/cy/boggle.c']],
    ['sections with numbered students', ['a/1/boggle.c', 'a/2/boggle.c', 'b/1/boggle.c', 'b/2/boggle.c']],
    ['sections of loose files', ['monday/ann.c', 'monday/bo.c', 'friday/cy.c', 'friday/di.c']],
    [
      'one section among students',
      ['a/boggle.c', 'b/boggle.c', 'late/ann/boggle.c', 'late/bo/boggle.c', 'late/cy/boggle.c'],
    ],
    ['second files of known students', ['ann/boggle.c', 'bo/boggle.c', 'late/ann/boggle.c', 'late/cy/boggle.c']],
    ['one latecomer among students', ['bo/boggle.c', 'cy/boggle.c', 'late/ann/boggle.c']],
    ['two latecomers among students', ['a/boggle.c', 'b/boggle.c', 'c/boggle.c', 'Late work/ann.c', 'Late work/di.c']],
    ['sections of one student', ['sec1/ann/boggle.c', 'sec2/bo/boggle.c']],
  ])('are refused, with the names and a way through: %s', async (_, paths) => {
    const refusal = await read(under(wrapper, named(...paths))).catch((error) => error);
    expect(refusal).toMatchObject({ code: 'bad-input', message: expect.stringContaining("--pattern '{student}_") });
    expect(refusal.message).toMatch(/\n {2}".*ann|\n {2}".*a\/1/i);
  });
});

it('refuses an archive of a whole class that lies where one student should', async () => {
  await expect(read({ 'all.zip': archiveOf(named('ann/boggle.c', 'bo/boggle.c')) })).rejects.toThrow('"all"');
});

it('refuses an archive of latecomers among students', async () => {
  const files = { ...named('ann/boggle.c', 'bo/boggle.c'), 'late.tgz': archiveOf(named('di/boggle.c')) };
  await expect(read(files)).rejects.toThrow('The programs under "late" seem to be other students');
});

it.each(['ann/work.zip', 'ann/hw3.tgz', 'download/ann.zip', 'download/ann/submission.zip'])(
  "takes a download of only %s for Ann's",
  async (path) => {
    expect(await studentsIn({ [path]: archiveOf({ 'boggle.c': 'A' }) })).toEqual(['ann|ann|boggle.c|A']);
  },
);

it('offers the pattern that fits loose files with a prefix', async () => {
  await expect(read(named('s1001_boggle.c', 's1002_boggle.c'))).rejects.toThrow("--pattern '{student}_{file}'");
});

it('refuses two Gradescope students who typed one id', async () => {
  const submission = (id: number, name: string) =>
    `submission_${id}:\n  :submitters:\n  - :name: ${name}\n    :sid: none\n`;
  const files = { 'submission_metadata.yml': submission(1, 'Ann') + submission(2, 'Bo') };
  await expect(read(files)).rejects.toThrow('submission_metadata.yml: "Ann" and "Bo" would have the same id, none.');
});

it('refuses two attempts that cannot be put in order, unless they are the same', async () => {
  const attempts = (second: string) => ({
    '1-2 - Ann - 15 janv. 2027 1502/boggle.c': 'A',
    '1-2 - Ann - 2 févr. 2027 1502/boggle.c': second,
  });
  await expect(read(attempts('B'))).rejects.toThrow('nothing says which came last');
  expect(await studentsIn(attempts('A'))).toEqual(['Ann|1|boggle.c|A']);
});

it.each([
  [['student-1/boggle.c', 'student-2/boggle.c'], ''],
  [['ann/src/boggle.c', 'ann/backup/boggle.c', 'bo/src/boggle.c'], 'ann: marked'],
  [['red-1/boggle.c', 'red-2/boggle.c', 'blue-1/boggle.c', 'blue-2/boggle.c'], 'If the numbers count attempts'],
  [['ann_11_501_boggle.c', 'ann_12_502_boggle.c'], 'several students with different ids are called "ann"'],
  [['late/boggle.c', 'late-bo/game.c', 'cy/hw3/boggle.c', 'di/Di/boggle.c'], ''],
  [['ann/puzzle/boggle.c', 'bo/puzzle/boggle.c'], ''],
  [['ann/boggle.c', 'bo/boggle.c', 'room-4/di/boggle.c'], 'move them to the top:\n  "room-4/di/boggle.c"'],
  [['ann/boggle.c', 'bo/boggle.c', 'room-4/di.c', 'room-4/flo.c'], '"room-4/di.c"\n  "room-4/flo.c"'],
  [['ann/boggle.c', 'ann_lee/boggle.c', 'ann_newton/boggle.c'], ''],
  [['ann/boggle.c', 'ann_resubmit/boggle.c'], '"ann_resubmit" and "ann" were taken for different students'],
  [['bo/boggle.c', 'LATE-bo/boggle.c'], '"LATE-bo" and "bo" were taken'],
  [['cy/boggle.c', 'cy copy 2/boggle.c'], '"cy copy 2" and "cy" were taken'],
  [['libo_102_7_boggle.c', 'libo/boggle.c'], '"libo" names a folder and a student with an id'],
])('takes %j at its word, and notes: %s', async (paths, note) => {
  expect(await notesOn(named(...paths))).toEqual(note ? expect.stringContaining(note) : '');
});

it('notes a folder that may be another attempt by a student of the run', async () => {
  expect(await notesOn(named('ann-v2/boggle.c'), { known: ['Ann', 'bo'] })).toContain('"ann-v2" and "Ann" were taken');
});

describe("what most of the class has in its programs' names", () => {
  const filesIn = async (paths: string[], options = {}) =>
    (await read(named(...paths), options)).works.map(({ source }) => source?.file);

  it.each([
    [['ann/exam_boggle.c', 'bo/exam_boggle.c']],
    [['ann/ann-boggle.c', 'bo/bo-boggle.c']],
    [['ann/boggle_ann.c', 'bo/boggle_bo.c']],
    [['ann/boggle-20270115.c', 'bo/boggle-20270116.c']],
    [['Ann_1_assignsubmission_file/0071_boggle.c', 'Bo_2_assignsubmission_file/0072_boggle.c']],
    [['a@example.edu_1_handin.c', 'b@example.edu_3_handin.c']],
    [['ann.c', 'bo.c']],
  ])('breaks no rule: %j', async (paths) => {
    expect(await filesIn([...paths, 'cy/main.c'])).toEqual(['boggle.c', 'boggle.c', 'main.c']);
    expect(await notesOn(named(...paths))).toContain('Those count as boggle.c');
  });

  it("is still the student's own slip when few share it", async () => {
    const paths = ['ann/my_boggle.c', 'bo/my_boggle.c', 'cy/boggle.c', 'di/boggle.c'];
    expect(await filesIn(paths)).toEqual(['my_boggle.c', 'my_boggle.c', 'boggle.c', 'boggle.c']);
  });

  it('is judged by the whole run, when a few students come later', async () => {
    const { works: prefixed } = await read(named('ann/exam_boggle.c', 'bo/exam_boggle.c'));
    expect(await filesIn(['cy/exam_boggle.c'], { enrolled: prefixed })).toEqual(['boggle.c']);
    const plain = ['ann', 'bo', 'eve'].map((name) => workOf(name));
    const late = ['cy/my_boggle.c', 'di/my_boggle.c'];
    expect(await filesIn(late, { enrolled: plain })).toEqual(['my_boggle.c', 'my_boggle.c']);
  });
});

describe.each(['', 'my_class/', 'outer/inner/'])('a pattern, under "%s"', (wrapper) => {
  it.each([
    [
      '{student}_{attempt}_{file}',
      { van_ann_9_boggle: 'old', van_ann_10_boggle: 'new', team_1_2_boggle: 'B' },
      ['van_ann|new', 'team_1|B'],
    ],
    ['{student}_{attempt}_{file}', { ann_2027_01_15_boggle: 'old', ann_2027_02_01_boggle: 'new' }, ['ann|new']],
    ['{student}_{attempt}_{file}', { 'ann_2027-1-9_boggle': 'old', 'ann_2027-1-10_boggle': 'new' }, ['ann|new']],
    ['{student}_{file}', { ann_lee_boggle: 'A', ann_boggle: 'B' }, ['ann_lee|A', 'ann|B']],
    ['exam-*-{student}.c', { 'exam-7-ann': 'A', 'exam-8-bo': 'B' }, ['ann|A', 'bo|B']],
    ['*/{student}/{file}', { 'monday/ann/boggle': 'A', 'friday/bo/boggle': 'B' }, ['ann|A', 'bo|B']],
    ['{student}/{attempt}/{file}', { 'ann/v1/boggle': 'old', 'ann/v2/boggle': 'new' }, ['ann|new']],
    ['{student}/{file}', { 'ann_1/boggle': 'A', 'ann_2/boggle': 'B' }, ['ann_1|A', 'ann_2|B']],
  ])('%s reads %j', async (pattern, programs, expected) => {
    const files = Object.fromEntries(Object.entries(programs).map(([stem, text]) => [`${wrapper}${stem}.c`, text]));
    const { works, notes } = await read(files, { pattern });
    expect(works.map(({ name, source }) => `${name}|${atob(source.base64)}`)).toEqual(expected);
    expect([works.map(({ source }) => source.file), notes]).toEqual([expected.map(() => 'boggle.c'), []]);
  });
});

describe('a pattern', () => {
  const pattern = '{student}_{file}';

  it('gives lateness a time to go by', async () => {
    const { works } = await read(named('ann 2027-01-15T17.01 boggle.c'), { pattern: '{student} {attempt} {file}' });
    expect(works).toMatchObject([{ name: 'ann', submittedAt: '2027-01-15T17:01:00' }]);
  });

  it("settles a name that fits in two ways by the others' names", async () => {
    const files = {
      'ann_lee_boggle.c': '#include "my_grid.h"',
      'ann_lee_my_grid.h': '',
      'bo_work.zip': '',
      'cy_ito_work.zip': '',
    };
    expect((await read(files, { pattern })).works).toMatchObject([
      { name: 'ann_lee', source: { headers: [{ file: 'my_grid.h' }] } },
      { name: 'bo' },
      { name: 'cy_ito' },
    ]);
  });

  it('refuses a program that could belong to two students', async () => {
    const files = named('ann_boggle.c', 'ann_lee_main.c');
    await expect(read(files, { pattern })).rejects.toThrow('"ann_lee_main.c" could belong to "ann" or "ann_lee"');
  });

  it('never merges namesakes from two sections', async () => {
    const files = named('monday/ann/boggle.c', 'friday/ann/boggle.c');
    await expect(read(files, { pattern: '*/{student}/{file}' })).rejects.toThrow('nothing says which came last');
  });

  it('refuses names that differ only in letter case', async () => {
    const files = named('ann_1_boggle.c', 'Ann_2_boggle.c', 'bo_1_boggle.c');
    await expect(read(files, { pattern: '{student}_{attempt}_{file}' })).rejects.toThrow(
      '"ann" and "Ann" could be one student',
    );
  });

  it('notes a name that may be a copy', async () => {
    const notes = await notesOn(named('Ann Ng_boggle.c', 'Ann Ng(1)_boggle.c'), { pattern });
    expect(notes).toContain('"Ann Ng(1)" and "Ann Ng" were taken for different students');
  });

  it('says what an attempt is, when a program does not fit', async () => {
    const options = { pattern: '{student}_{attempt}_{file}' };
    const advice = '{attempt} stands for a number, or a time that starts with its year';
    await expect(read(named('ann_1-15-2027_boggle.c'), options)).rejects.toThrow(advice);
    expect(await notesOn(named('ann_1-15-2027_boggle.c', 'bo_1_boggle.c'), options)).toContain(advice);
  });

  it('names the files that do not fit, and is refused if none does', async () => {
    expect(await notesOn(named('ann_boggle.c', 'bo.c'), { pattern })).toContain('were ignored: bo.c');
    await expect(read(named('bo.c'), { pattern })).rejects.toThrow(/No name in the download fits.*\n {2}"bo.c"/);
  });

  it.each([
    ['{file}', 'it needs {student}'],
    ['{studnet}_{file}', 'Did you mean "{student}"?'],
    ['{student_{file}', 'is no field'],
    ['{student}{attempt}', 'nothing shows where {student} ends'],
    ['{student}/{student}.c', '{student} stands twice'],
  ])('%s is refused', (bad, cause) => {
    expect(() => read({}, { pattern: bad })).toThrow(cause);
  });
});
