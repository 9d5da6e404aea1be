import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { folderOf } from '../../support/command.ts';
import { fakeClass, twoCases } from './fake-class.ts';

const fileIn = (folder: string, program: string, name = 'boggle.c') =>
  join(folderOf({ [`${folder}/${name}`]: program }), folder, name);

/** Two students called lee, from Canvas, and one called kim. All get half marks. */
async function classWithNamesakes() {
  const exam = await fakeClass();
  const names = ['lee_11_1_boggle.c', 'lee_12_2_boggle.c', 'kim_13_3_boggle.c'];
  await exam.markDownload(folderOf(Object.fromEntries(names.map((name) => [name, 'only-lap']))));
  return exam;
}

describe('one file, marked into a run', () => {
  it("replaces nobody's program unless told whose it is, even in a folder of their name", async () => {
    const exam = await fakeClass();
    await exam.mark({ ann: 'only-lap', boggle: 'only-lap' });
    const { marks, said } = await exam.markDownload(fileIn('ann', 'right'));

    expect(marks).toEqual({ 'ann/boggle.c': 100 });
    expect(said).toContain('counts as a new student, "ann/boggle.c"');
    expect(await exam.marks()).toEqual({ ann: 50, 'ann/boggle.c': 100, boggle: 50 });
  });

  it('keeps the files of two folders apart, and says when a file replaces its earlier self', async () => {
    const exam = await fakeClass();
    await exam.markDownload(fileIn('ann', 'only-lap'));
    await exam.markDownload(fileIn('bob', 'only-lap'));
    const { said } = await exam.markDownload(fileIn('ann', 'right'));

    expect(said).toContain('replaces the one that the run held as "ann/boggle.c"');
    expect(await exam.marks()).toEqual({ 'ann/boggle.c': 100, 'bob/boggle.c': 50 });
  });

  it.each(['12', 'lee (12)', 'LEE (12)'])(
    'replaces the program of the student "%s", who keeps their id',
    async (student) => {
      const exam = await classWithNamesakes();
      const { students } = await exam.markDownload(fileIn('mail', 'right'), { student });

      expect(students).toMatchObject([{ student: 'lee (12)', lms: { id: '12' }, replacedByHand: true }]);
      expect(await exam.marks()).toEqual({ kim: 50, 'lee (11)': 50, 'lee (12)': 100 });
    },
  );

  it('refuses a name that two students have, and changes nothing', async () => {
    const exam = await classWithNamesakes();
    await expect(exam.markDownload(fileIn('mail', 'right'), { student: 'lee' })).rejects.toThrow(
      '"lee" could be "lee (11)" or "lee (12)"',
    );
    expect(await exam.marks()).toEqual({ kim: 50, 'lee (11)': 50, 'lee (12)': 50 });
  });

  it('adds a student whom the run lacks, and points to a near name', async () => {
    const exam = await classWithNamesakes();
    const { said } = await exam.markDownload(fileIn('mail', 'right'), { student: 'kym' });
    expect(said).toContain('Did you mean "kim"?');
    expect(await exam.marks()).toMatchObject({ kim: 50, kym: 100 });
  });

  it("applies the student's own override, and passes over those of students who are not in the run", async () => {
    const exam = await fakeClass();
    const cases = twoCases({ 'overrides.csv': 'student,mark,reason\nann,80,appeal\nbob,70,appeal\n' });
    const { marks, notices } = await exam.markDownload(fileIn('mail', 'right'), { cases, student: 'ann' });
    expect(marks).toEqual({ ann: 80 });
    expect(notices.filter(({ level }) => level !== 'info')).toEqual([]);
  });

  it('stores nothing without a run, or in a dry run', async () => {
    const exam = await fakeClass();
    const alone = await exam.markDownload(fileIn('ann', 'only-lap'), { run: undefined });
    const dry = await exam.markDownload(fileIn('ann', 'only-lap'), { dryRun: true, student: 'ann' });
    expect([alone.marks, dry.marks, await exam.keys()]).toEqual([{ 'boggle.c': 50 }, { ann: 50 }, []]);
  });
});

describe("one student's marks", () => {
  it('are found by id, or by name in any letter case', async () => {
    const { client } = await classWithNamesakes();
    expect(await client.marks('exam', { student: '11' })).toMatchObject([{ student: 'lee (11)' }]);
    expect(await client.marks('exam', { student: ' KIM' })).toMatchObject([{ student: 'kim', id: '13' }]);
  });

  it.each([
    ['lee', 'usage', '"lee" could be "lee (11)" or "lee (12)".'],
    ['kym', 'not-found', 'nobody in this run is called "kym". Did you mean "kim"?'],
    ['', 'usage', '--student is empty.'],
  ])('are refused for "%s"', async (student, code, message) => {
    const { client } = await classWithNamesakes();
    await expect(client.marks('exam', { student })).rejects.toMatchObject({ code, message });
  });
});
