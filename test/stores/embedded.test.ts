import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Libsql from 'libsql';
import { afterAll, expect, it, vi } from 'vitest';
import { openEmbeddedStore } from '../../stores/embedded/embedded-store.ts';
import { folderOf } from '../support/command.ts';
import { pair } from '../support/exam.ts';
import { bytes, memoryStore, statusesOf } from '../support/stores.ts';
import { storeContract } from './contract.ts';

const nowhere = mkdtempSync(join(tmpdir(), 'boggle-test-'));
const shared = await openEmbeddedStore(nowhere, false);
afterAll(() => rmSync(nowhere, { recursive: true }));
storeContract(() => shared);

it('keeps neither the objects nor the work of a batch that fails', async () => {
  const store = await memoryStore();
  const batch = store.batch(async () => {
    await store.bucket.put('submissions/r/board.txt', bytes('x'));
    throw new Error('stop');
  });
  await expect(batch).rejects.toThrow('stop');
  expect([await store.bucket.head('submissions/r/board.txt'), store.backlog.size()]).toEqual([undefined, 0]);
});

it('fails the one submission that trips a fault of ours, and grades the rest', async () => {
  const store = await memoryStore();
  vi.spyOn(store.bucket, 'get').mockRejectedValueOnce(new Error('bug'));
  await store.change({ ...pair('submissions/r/a'), ...pair('submissions/r/b') });
  expect(await statusesOf(store, 'r')).toEqual({ a: 'failed', b: 'graded' });
});

it('leaves no trace of a deleted run in its file', async () => {
  const folder = folderOf();
  const store = await openEmbeddedStore(folder);
  await store.bucket.put('submissions/r/a/words.txt', bytes('confidential'));
  await store.deleteRun('r');
  store.close();
  expect(readFileSync(join(folder, 'store.sqlite')).includes('confidential')).toBe(false);
});

it('refuses a file from a newer release, and one that is no store, without touching either', async () => {
  const [newer, broken] = [folderOf(), folderOf()];
  new Libsql(join(newer, 'store.sqlite')).exec('PRAGMA user_version = 2');
  writeFileSync(join(broken, 'store.sqlite'), 'not a database, '.repeat(100));
  await expect(openEmbeddedStore(newer)).rejects.toThrow('newer');
  await expect(openEmbeddedStore(broken)).rejects.toThrow(/store\.sqlite.*not a database/);
  expect(readFileSync(join(broken, 'store.sqlite'), 'utf8')).toBe('not a database, '.repeat(100));
});
