import { statSync } from 'node:fs';
import { join } from 'node:path';
import Libsql from 'libsql';
import { expect, it, onTestFinished } from 'vitest';
import { openEmbeddedStore } from '../../stores/embedded/embedded-store.ts';
import { folderOf } from '../support/command.ts';
import { board } from '../support/exam.ts';
import { bytes, memoryStore } from '../support/stores.ts';
import { addTwoRuns, firstReleaseStore, holdsSecret, otherRuns } from './two-runs.ts';

const sizeOf = (folder: string) => statSync(join(folder, 'store.sqlite')).size;

async function deleteFrom(folder: string, run: string) {
  const store = await openEmbeddedStore(folder, false);
  return store.deleteRun(run).finally(store.close);
}

function withWriteAheadLog() {
  const folder = firstReleaseStore();
  // The log outlasts a command only while something else has the file open.
  const other = new Libsql(join(folder, 'store.sqlite'));
  other.exec('PRAGMA journal_mode = WAL; SELECT count(*) FROM rows');
  onTestFinished(() => void other.close());
  return folder;
}

it.each([
  ['a new store', folderOf],
  ["the first release's store", firstReleaseStore],
  ['a store with a write-ahead log', withWriteAheadLog],
])('shrinks %s, leaves none of the deleted text, and spares the other runs', async (_, make) => {
  const folder = await addTwoRuns(make(), 100);
  const store = await openEmbeddedStore(folder);
  await store.bucket.put('submissions/gone/zzsecret/words.txt', bytes('zzsecret\n'.repeat(500_000)));
  store.close();
  const before = otherRuns(folder);

  expect(await deleteFrom(folder, 'gone')).toEqual({ found: true });
  expect(sizeOf(folder)).toBeLessThan(1_000_000);
  expect(holdsSecret(folder)).toBe(false);
  expect(otherRuns(folder)).toBe(before);
});

it('gives back the space of a run that an earlier delete removed', async () => {
  const folder = firstReleaseStore();
  const store = await openEmbeddedStore(folder);
  await store.bucket.put('results/gone/report.txt', new Uint8Array(5_000_000));
  await store.bucket.purge('results/gone/');
  store.close();
  expect(await deleteFrom(folder, 'gone')).toEqual({ found: false });
  expect(sizeOf(folder)).toBeLessThan(1_000_000);
});

it('deletes the files that lie outside any run, and no run with them', async () => {
  const store = await memoryStore();
  await store.change({ 'submissions/board.txt': board, 'submissions/r/board.txt': board });
  expect(await store.deleteRun('.')).toEqual({ found: true });
  expect([await store.bucket.children('submissions/'), store.backlog.size()]).toEqual([['r/'], 0]);
});
