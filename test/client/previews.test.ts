import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { connect } from '../../client/connection.ts';
import { markAgain } from '../../client/marks/mark-again.ts';
import { kindOfWork } from '../../client/previews/kind-of-work.ts';
import { rulesOfAssignment } from '../../client/previews/rules-of-assignment.ts';
import { reporterFor } from '../../client/reporter.ts';
import { folderOf } from '../support/command.ts';
import { board } from '../support/exam.ts';
import { fakeRunner } from '../support/fake-runner.ts';
import { casesOf, fakeClass, twoCases } from './marks/fake-class.ts';

describe('previewDownload', () => {
  it('says whose each file is, which attempt counts and who is late, and stores nothing', async () => {
    const { client, keys } = await fakeClass();
    const download = folderOf({
      'ann_1_boggle.c': 'first',
      'ann_2_boggle.c': 'second',
      'ann_2_notes.txt': '',
      'bob_1_report.pdf': '',
      'stray.txt': '',
    });
    const said: string[] = [];
    const options = { run: 'exam', cases: twoCases(), pattern: '{student}_{attempt}_{file}', late: true };
    const preview = await client.previewDownload(download, {
      ...options,
      onNotice: ({ message }) => said.push(message),
    });
    expect(preview.students).toMatchObject([
      {
        student: 'ann',
        program: 'boggle.c',
        otherFiles: ['notes.txt'],
        otherAttempts: ['ann_1_boggle.c'],
        late: true,
        change: 'new',
      },
      { student: 'bob', program: undefined, message: expect.stringContaining('report.pdf') },
    ]);
    expect(said.join()).toContain('stray.txt');
    expect(await keys()).toEqual([]);
  });

  it('tells new, changed, unchanged and older work apart, and how the cases differ', async () => {
    const { client, markDownload } = await fakeClass();
    const pattern = '{student}_{attempt}_{file}';
    const first = ['ann_1', 'bob_1', 'cy_2', 'di_1'].map((name) => [`${name}_boggle.c`, 'right']);
    await markDownload(folderOf(Object.fromEntries(first)), { pattern });
    const further = {
      'ann_1_boggle.c': 'right',
      'bob_2_boggle.c': 'moody',
      'cy_1_boggle.c': 'moody',
      'ed_1_boggle.c': 'right',
    };
    const cases = casesOf({ one: 'HAM', three: 'NOT' }, { 'assignment.yaml': 'formDeduction: 5\n' });
    const preview = await client.previewDownload(folderOf(further), { run: 'exam', cases, pattern });
    expect(preview.students.map(({ student, change }) => `${student} ${change}`)).toEqual([
      'ann unchanged',
      'bob changed',
      'cy ignored',
      'ed new',
    ]);
    expect(preview).toMatchObject({ enrolled: 4, absent: 1 });
    expect(preview.examChanges).toEqual([
      '1 case added: three.',
      '1 case changed: one.',
      '1 case removed: two.',
      'Settings changed: formDeduction.',
    ]);
    expect(
      (await client.previewDownload(folderOf(further), { run: 'exam', cases: twoCases(), pattern })).examChanges,
    ).toEqual([]);
  });
});

describe('previewPairs', () => {
  it('counts pairs, halves and what is new, and refuses a marked class', async () => {
    const { client, mark, keys } = await fakeClass();
    await client.grade(casesOf({ a: 'LAP', b: 'LAP' }), { run: 'pairs' });
    await mark({ ann: 'right' });
    const before = await keys();
    const source = casesOf({ a: 'LAP', b: 'HAM', c: 'LAP' }, { 'd/board.txt': board });
    expect(await client.previewPairs(source, { run: 'pairs' })).toMatchObject({
      pairs: 3,
      halves: 1,
      newOrChanged: 3,
      exists: true,
    });
    await expect(client.previewPairs(source, { run: 'exam' })).rejects.toMatchObject({ code: 'wrong-kind-of-run' });
    expect(await keys()).toEqual(before);
  });
});

describe('markAgain', () => {
  it('shows what would change, and then applies it, with no download and no program run', async () => {
    const { data, mark, marks } = await fakeClass();
    await mark({ ann: 'right', bob: 'moody' });
    const runner = fakeRunner();
    const operation = { connection: await connect({ data }), reporter: reporterFor({}) };
    const cases = twoCases({ 'overrides.csv': 'student,mark,reason\nbob,40,appeal\n' });
    const again = (dryRun: boolean) =>
      markAgain(operation, 'exam', { cases, dryRun, hints: false }, async () => runner);
    const expected = { students: 2, changes: [{ student: 'bob', from: '0', to: '40' }] };
    expect(await again(true)).toMatchObject(expected);
    expect(await marks()).toEqual({ ann: 100, bob: 0 });
    expect(await again(false)).toMatchObject(expected);
    expect([await marks(), runner.ran]).toEqual([{ ann: 100, bob: 40 }, []]);
  });

  it('makes no run of a name that has none', async () => {
    const { client, keys } = await fakeClass();
    await expect(client.markAgain('exam', { cases: twoCases() })).rejects.toMatchObject({ code: 'not-found' });
    expect(await keys()).toEqual([]);
  });
});

describe("a run's cases", () => {
  it('are recognised after a change of settings, and not in a folder that has only half of them', async () => {
    const { client, mark } = await fakeClass();
    await mark({ ann: 'right' });
    const reweighed = twoCases({ 'assignment.yaml': 'weights: { one: 3 }\n' });
    const folders = [casesOf({ one: 'LAP', two: 'HAM' }), reweighed, twoCases({ 'assignment.yaml': 'nonsense: 1\n' })];
    expect(await client.foldersWithCasesOf('exam', folders)).toEqual([reweighed]);
  });
});

describe('kindOfWork', () => {
  it.each([
    ['pairs', { 'a/board.txt': '', 'a/words.txt': '' }],
    ['pairs', { 'board.txt': '', 'a/words.txt': '', 'b/words.txt': '', 'c/words.txt': '', 'solution.c': '' }],
    ['students', { 'ann/boggle.c': '', 'ann/board.txt': '', 'ann/words.txt': '' }],
    ['students', { 'ann/report.pdf': '' }],
  ])('suggests %s for %j', async (kind, files) => {
    expect((await kindOfWork(folderOf(files))).kind).toBe(kind);
  });
});

describe('rulesOfAssignment', () => {
  it('names the file that holds all the rules, and refuses rules that are split', () => {
    const json = { 'marking.json': '{"game":{"minLength":4}}' };
    const inJson = folderOf({ ...json, 'assignment.yaml': 'formDeduction: 5\n' });
    expect(rulesOfAssignment(inJson)).toEqual({ config: join(inJson, 'marking.json') });
    expect(() => rulesOfAssignment(folderOf({ ...json, 'assignment.yaml': 'game: { wrap: true }\n' }))).toThrow(
      'split',
    );
  });
});
