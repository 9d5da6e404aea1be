import { expect, it } from 'vitest';
import { reportOf } from '../../support/exam.ts';
import { fakeRunner } from '../../support/fake-runner.ts';
import { collect, textAt } from '../../support/stores.ts';
import { fakeClass, runKey, twoCases } from './fake-class.ts';

const programs = { ann: 'right', bob: 'only-lap' };
const under = (assignment: string, files = {}) => ({ cases: twoCases({ 'assignment.yaml': assignment, ...files }) });
const withWords = (words: string) => under('game: { dictionary: list.txt }', { 'list.txt': words });
const runFilesIn = async (run) => (await run.keys('submissions/exam/')).filter((key) => key.split('/').length === 3);

async function outcomesInRows({ store }) {
  return Object.fromEntries((await collect(store.table.query('exam'))).map(({ path, output }) => [path, output]));
}

it("has the pipeline grade by the run's course, through changes and back to the exam", async () => {
  const run = await fakeClass();
  // The programs keep the exam's rules, so LAP is now theirs to get wrong.
  const longer = await run.mark(programs, under('game: { minLength: 4 }'));
  expect(longer.marks).toEqual({ ann: 50, bob: 0 });
  expect(longer.said).not.toMatch(/pipeline|dictionary/);
  expect(await outcomesInRows(run)).toMatchObject({ 'ann/one': 'wrong', 'ann/two': 'match' });
  expect((await run.readJson(runKey)).formatVersion).toBe(2);

  const byDictionary = await run.mark(programs, withWords('lap\n'));
  expect(byDictionary.marks).toEqual({ ann: 50, bob: 100 });
  expect(byDictionary.said).not.toMatch(/pipeline|dictionary rules/);
  expect(await textAt(run.store.bucket, 'submissions/exam/dictionary.txt')).toBe('lap\n');
  expect(await outcomesInRows(run)).toMatchObject({ 'ann/two': 'wrong', 'bob/two': 'match' });

  const exam = await run.mark(programs);
  expect(exam.marks).toEqual({ ann: 100, bob: 50 });
  expect(exam.said).not.toMatch(/pipeline|dictionary/);
  expect(await runFilesIn(run)).toEqual([]);
  expect((await run.readJson(runKey)).formatVersion).toBe(1);
});

it('runs programs again for another dictionary, though every report is the same', async () => {
  const run = await fakeClass();
  await run.mark({ ann: 'right' }, withWords('lap\nactor\n'));
  expect((await run.mark({ ann: 'right' }, withWords('lap\nactor\n'))).ran).toEqual([]);
  expect((await run.mark({ ann: 'right' }, withWords('lap\nactor\nzebra\n'))).ran).toHaveLength(2);
});

it.each([
  ['assignment.yaml', 'game: { dictionary: list.txt, minLength: 2 }'],
  ['assignment.yaml', null],
  ['dictionary.txt', 'lap\nactor\nzebra\n'],
  ['dictionary.txt', null],
])('takes no confirmation from rows whose %s became %j, and puts that right', async (name, text) => {
  const run = await fakeClass();
  await run.mark({ ann: 'right' }, withWords('lap\nactor\n'));
  const key = `submissions/exam/${name}`;
  await (text === null ? run.store.bucket.delete(key) : run.store.bucket.put(key, Buffer.from(text)));
  expect(await run.marks()).toEqual({ ann: 100 });

  // As a marking that was killed before its last step leaves the record.
  await run.editJson('marking/exam/students/ann.json', (record) => delete record.lastMark);
  expect(await run.client.marks('exam')).toMatchObject([{ status: 'error' }]);
  expect(await run.mark({ ann: 'right' }, withWords('lap\nactor\n'))).toMatchObject({ marks: { ann: 100 }, ran: [] });
});

it('confirms the marks of a task that has no list of words', async () => {
  const run = await fakeClass();
  const cases = twoCases({ 'assignment.yaml': 'task: solve', 'dictionary.txt': 'lap\n' });
  const onlyLap = reportOf(['Valid word: LAP, score: 1.'], 1);
  const runner = {
    ...fakeRunner(),
    run: async (_, cases) => cases.map(() => ({ printed: Buffer.from(onlyLap), ending: { kind: 'exited', code: 0 } })),
  };
  expect((await run.mark({ ann: 'right' }, { cases, runner })).marks).toEqual({ ann: 100 });
  expect(await outcomesInRows(run)).toEqual({ 'ann/one': 'match', 'ann/two': 'match' });
});

it.each([
  ['boggle.c', 1],
  ['board.h', 2],
])('stores an exam that provides %s in format %i', async (file, formatVersion) => {
  const run = await fakeClass();
  await run.mark({ ann: 'right' }, { cases: twoCases({ [`provided/${file}`]: '// Yours to use.\n' }) });
  expect(await run.readJson(runKey)).toMatchObject({ formatVersion });
});
