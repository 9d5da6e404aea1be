import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { folderOf } from '../../support/command.ts';
import { board } from '../../support/exam.ts';
import { fakeRunner } from '../../support/fake-runner.ts';
import { casesOf, fakeClass, recordKey, twoCases } from './fake-class.ts';

const handedBack = { ann: 100, bob: 50 };
const row = { run: 'exam', path: 'bob/two' };

async function markedClass() {
  const exam = await fakeClass();
  await exam.mark({ ann: 'right', bob: 'only-lap' });
  return exam;
}

const changeRow = async ({ table }, fields) => table.put({ ...(await table.get(row)), ...fields });

const upsets: [string, (exam) => Promise<unknown>][] = [
  ['a row is missing', ({ store }) => store.table.delete(row)],
  ['a row has failed', ({ store }) => changeRow(store, { status: 'failed' })],
  ['a row is waiting', ({ store }) => changeRow(store, { status: 'waiting', inputs: {} })],
  ['another release gives a row another outcome', ({ store }) => changeRow(store, { output: 'match' })],
  ['an output is deleted', ({ store }) => store.bucket.delete('submissions/exam/bob/two/output.txt')],
  [
    'a pair is graded over a result',
    ({ client }) =>
      client.grade(folderOf({ 'bob/two/board.txt': board, 'bob/two/words.txt': 'ham\n' }), { run: 'exam' }),
  ],
];

describe.each(upsets)('when %s', (_, upset) => {
  it('a mark that was printed stays', async () => {
    const exam = await markedClass();
    await upset(exam);
    expect(await exam.marks()).toEqual(handedBack);
    expect(await exam.mark({ ann: 'right' })).toMatchObject({
      marks: handedBack,
      said: expect.stringContaining('No mark changed.'),
    });
  });

  it('results that no marking has confirmed give no mark, and never a zero', async () => {
    const exam = await markedClass();
    await exam.editJson(recordKey('bob'), (record) => delete record.lastMark);
    await upset(exam);
    expect(await exam.marks()).toEqual({ ann: 100, bob: null });
    expect((await exam.mark({ ann: 'right' })).marks).toEqual(handedBack);
  });
});

it("keeps an earlier release's mark through a regrade, until mark lists the change", async () => {
  const { client, editJson, mark, marks } = await markedClass();
  await editJson(recordKey('bob'), (record) => {
    delete record.lastMark;
    // As if that release had taken this output for the right answer in the wrong form.
    Object.assign(record.trials[1], { outcome: 'form', comparisonVersion: undefined });
  });
  await client.regrade('exam');
  expect(await marks()).toEqual({ ann: 100, bob: 95 });
  expect(await mark({ ann: 'right' })).toMatchObject({ ran: [], said: expect.stringContaining('bob: 95 -> 50') });
  expect(await marks()).toEqual(handedBack);
});

it.each([
  ['this release', () => {}],
  ['an earlier release', (record) => delete record.lastMark],
])('lists changes against the marks that %s last printed, after a marking that was stopped', async (_, edit) => {
  const { mark, marks, editJson } = await markedClass();
  for (const student of ['ann', 'bob']) await editJson(recordKey(student), edit);
  const cases = casesOf({ one: 'LAP', two: 'ACTOR', three: 'MASHED' });
  const stop = new AbortController();
  const runner = fakeRunner(() => stop.abort());
  await expect(mark({ ann: 'right' }, { cases, runner, signal: stop.signal })).rejects.toThrow(/abort/);

  expect(await marks()).toEqual({ ann: null, bob: null });
  expect((await mark({ ann: 'right' }, { cases })).said).toContain('1 mark changed:\n  bob: 50 -> 33.33\n');
});

it('lists what a resubmission, new weights and an adjustment each change', async () => {
  const { mark } = await markedClass();
  const weights = { 'marking.json': '{"weights": {"one": 3}}' };
  const adjusted = twoCases({ ...weights, 'overrides.csv': 'student,adjust,reason\nbob,+5,Neat\n' });
  expect((await mark({ ann: 'untidy' })).said).toContain('1 mark changed:\n  ann: 100 -> 90\n');
  expect((await mark({ ann: 'untidy' }, { cases: twoCases(weights) })).said).toContain('bob: 50 -> 75\n');
  expect((await mark({ ann: 'untidy' }, { cases: adjusted })).said).toContain('bob: 75 -> 80\n');
});

it('stores not a byte when marks are printed, and no record when nothing has changed', async () => {
  const { data, mark, marks, store } = await markedClass();
  const bytes = () => Buffer.concat(['store.sqlite', 'store.sqlite-wal'].flatMap((file) => bytesOf(join(data, file))));
  const before = bytes();
  await marks();
  expect(bytes().equals(before)).toBe(true);

  const record = await store.bucket.head(recordKey('bob'));
  await mark({ ann: 'right', bob: 'only-lap' });
  expect(await store.bucket.head(recordKey('bob'))).toEqual(record);
});

const bytesOf = (file: string) => (existsSync(file) ? [readFileSync(file)] : []);

it('lists what a change of scheme changes, and keeps the old marks until then', async () => {
  const { mark, marks } = await markedClass();
  const cases = twoCases({ 'assignment.yaml': 'scheme: skills\n' });
  const preview = await mark({ ann: 'right' }, { cases, dryRun: true });
  expect(await marks()).toEqual(handedBack);

  const second = await mark({ ann: 'right' }, { cases });
  for (const { said } of [preview, second])
    expect(said).toContain(`1 mark changed:\n  bob: 50 -> ${second.marks.bob}\n`);
  expect(await marks()).toEqual(second.marks);
});

it('gives a code to the notices that a program may want to pick out', async () => {
  const { mark } = await fakeClass();
  await mark({ ann: 'right', bob: 'right' });
  const { notices } = await mark({ ann: 'untidy' });
  expect(notices.filter(({ code }) => code !== undefined)).toMatchObject([
    { code: 'about-to', message: expect.stringMatching(/^Running 1 program;/) },
    { code: 'kept-students', message: expect.stringMatching(/^Kept 1 student /) },
    { code: 'mark-changes', message: '1 mark changed:\n  ann: 100 -> 90' },
  ]);
});
