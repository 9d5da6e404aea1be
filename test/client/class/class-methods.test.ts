import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Libsql from 'libsql';
import { afterEach, expect, it, vi } from 'vitest';
import * as assets from '../../../client/assets.ts';
import { readIndex, tryToStoreIndex } from '../../../client/class/class-index/stored-index.ts';
import { openClient } from '../../../client/index.ts';
import * as similarity from '../../../marking/similar/with-similar-programs.ts';
import * as records from '../../../pipeline/mark/stored/records.ts';
import { folderOf, root } from '../../support/command.ts';
import { bytes } from '../../support/stores.ts';
import { markedClass } from '../decisions/deciding.ts';
import { fakeClass, recordKey, twoCases } from '../marks/fake-class.ts';
import { expectAsMarksPrints } from './as-marks-prints.ts';

afterEach(() => vi.restoreAllMocks());

const INDEX = 'marking/exam/index.json';

/** What a call costs: whose records it reads one by one, and how often it reads the class or searches it. */
function watchWork() {
  const spies = {
    one: vi.spyOn(records, 'readStudent'),
    all: vi.spyOn(records, 'readMarking'),
    search: vi.spyOn(similarity, 'findSimilarPrograms'),
  };
  return () => ({
    read: spies.one.mock.calls.map(([, { folder }]) => folder),
    wholeClass: spies.all.mock.calls.length,
    searches: spies.search.mock.calls.length,
  });
}

it('lists each student with their mark, their mistakes and the rules that they break', async () => {
  const exam = await fakeClass();
  const cases = twoCases({ 'overrides.csv': 'student,waive,reason\ndi,struct,Allowed\n' });
  await exam.mark({ bob: 'broken', ann: 'right', cy: 'right struct', di: 'right struct' }, { cases });
  expect(await exam.client.students('exam')).toMatchObject([
    { student: 'ann', status: 'marked', mark: 100, brokenRules: [], mistakes: [], why: '', review: [] },
    { student: 'bob', status: 'compile-error', mark: 0, review: [{ reason: 'low' }] },
    { student: 'cy', status: 'rule-violation', mark: 0, earned: 100, brokenRules: ['struct'] },
    { student: 'di', status: 'marked', mark: 100, brokenRules: [], overrides: [{ waive: 'struct' }] },
  ]);
});

it('reads no record of a class that mark has just stored', async () => {
  const { client } = await markedClass();
  const work = watchWork();
  expect(await client.students('exam')).toHaveLength(3);
  expect(work()).toEqual({ read: [], wholeClass: 0, searches: 0 });
});

it('reads only the record that a decision changed, and only the student who is asked for', async () => {
  const { client, decide } = await markedClass();
  await decide('ann', { mark: 80 });
  const work = watchWork();
  expect((await client.students('exam'))[0].mark).toBe(80);
  expect((await client.studentInDetail('exam', 'cy')).student.mark).toBe(100);
  expect(work()).toEqual({ read: ['ann', 'cy'], wholeClass: 0, searches: 0 });
});

it('searches for similar programs once in a marking, and reads an unchanged class in detail once', async () => {
  const work = watchWork();
  const { client } = await markedClass();
  const { wholeClass } = work();
  for (const _ of ['first', 'second']) await client.classInDetail('exam');
  expect(work()).toMatchObject({ searches: 1, wholeClass: wholeClass + 1 });
});

it('does not trust the index of another build, and stores its own', async () => {
  const { data } = await markedClass();
  vi.spyOn(assets, 'buildDigest').mockReturnValue('another');
  const work = watchWork();
  for (const _ of ['first', 'second']) await (await openClient({ data })).students('exam');
  expect(work()).toMatchObject({ wholeClass: 1, searches: 1 });
});

it('stores no index in a dry run, and none for a run that has been deleted meanwhile', async () => {
  const { client, store, keys, mark } = await markedClass();
  const index = await readIndex(store, 'exam');
  expect(await keys(INDEX)).toEqual([INDEX]);
  await client.delete('exam');
  await tryToStoreIndex(store, 'exam', index);
  await mark({ ann: 'right' }, { dryRun: true });
  expect(await keys()).toEqual([]);
});

it('gives no mark to either record of a student who was stored twice, when only one of them changes', async () => {
  const { client, store, readJson, editJson } = await markedClass();
  const twin = { ...(await readJson(recordKey('ann'))), folder: 'ann-2' };
  await store.bucket.put(recordKey('ann-2'), bytes(JSON.stringify(twin)));
  await client.students('exam');
  await editJson(recordKey('ann'), (record) => Object.assign(record, { flaggedLate: true }));
  expect((await expectAsMarksPrints(client)).map(({ mark }) => mark)).toEqual([null, null, 90, 100]);
});

it('names a damaged record, as marks does', async () => {
  const { client, store } = await markedClass();
  await store.bucket.put(recordKey('bob'), bytes('{'));
  const error = { code: 'damaged', message: expect.stringContaining('marking/exam/students/bob.json is damaged') };
  await expect(client.students('exam')).rejects.toMatchObject(error);
});

it('finds a student by their id, and refuses a name that means two or nobody', async () => {
  const { client, markDownload } = await fakeClass();
  await markDownload(folderOf({ 'lee_11_1_boggle.c': 'right', 'lee_12_2_boggle.c': 'only-lap' }));
  expect((await client.studentInDetail('exam', '12')).student).toMatchObject({ student: 'lee (12)', mark: 50 });
  await expect(client.studentInDetail('exam', 'lee')).rejects.toThrow('"lee" could be "lee (11)" or "lee (12)".');
  await expect(client.studentInDetail('exam', 'kim')).rejects.toMatchObject({ code: 'not-found' });
  await expect(client.studentInDetail('exam', ' ')).rejects.toMatchObject({ code: 'usage' });
});

it('reads a class that the first release stored, whose marks still depend on their rows', async () => {
  const fixture = (name: string) => readFileSync(join(root, 'test/stores/format-1', name), 'utf8');
  const data = folderOf();
  new Libsql(join(data, 'store.sqlite')).exec(fixture('marked-run.sql'));
  const { client, store, readJson } = await fakeClass(data);
  const released = JSON.parse(fixture('marked-run.marks.txt')).map(({ student, mark }) => ({ student, mark }));
  expect(await expectAsMarksPrints(client)).toMatchObject(released);

  const [trial] = (await readJson(recordKey('right'))).trials;
  await store.table.delete({ run: 'exam', path: `right/${trial.case}` });
  expect(await expectAsMarksPrints(client)).toContainEqual(expect.objectContaining({ student: 'right', mark: null }));
});
