import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it, vi } from 'vitest';
import { deleteRun } from '../../../pipeline/delete-run.ts';
import { OutOfTime } from '../../../pipeline/out-of-time.ts';
import { failZip, unpackZip } from '../../../pipeline/upload/unpack-zip.ts';
import { board, pair } from '../../support/exam.ts';
import { bytes, collect, memoryStore, statusesOf, textAt } from '../../support/stores.ts';
import { zipOfFiles } from '../../support/zip-of-files.ts';

const always = () => true;
const many = (count: number, list: string) =>
  Object.assign({}, ...Array.from({ length: count }, (_, n) => pair(`all/c${String(n).padStart(4, '0')}`, list)));

it('unpacks a zip without its wrapping folder, and grades it', async () => {
  const store = await memoryStore();
  const files = {
    'Week 1/Board.TXT': board,
    'Week 1/a/WORDS.txt': 'lap',
    'Week 1/b/words.txt': 'actor',
    '__MACOSX/x': '',
  };
  await store.change({ 'submissions/r.zip': zipOfFiles(files) });
  expect(await collect(store.table.query('r'))).toMatchObject([
    { path: 'a', score: 1 },
    { path: 'b', score: 2 },
  ]);
});

it('names near misses in a row, and grades the rest', async () => {
  const store = await memoryStore();
  await store.change({ 'submissions/r.zip': zipOfFiles({ ...pair('a'), 'b/board.txt': board, 'b/word.txt': 'lap' }) });
  expect(await statusesOf(store, 'r')).toEqual({ '../r.zip': 'rejected', a: 'graded', b: 'waiting' });
  expect((await store.table.get({ run: 'r', path: '../r.zip' }))?.message).toContain('b/word.txt');
});

it.each([
  ['is no zip', () => bytes('hello'), /zip/i],
  ['holds no pair', () => zipOfFiles({ 'notes.pdf': '' }), /no board\.txt/],
  ['climbs out', () => spoil(zipOfFiles({ ...pair('a'), 'xx/board.txt': board }), 'xx/', '../'), /\.\./],
  [
    'is damaged at its end',
    () => spoil(zipOfFiles({ ...many(300, 'lap'), ...pair('all/z', 'mashed') }), 'mashed', 'smashe'),
    /damaged/,
  ],
])('stores nothing of a zip that %s, and says so until a good one replaces it', async (_, make, why) => {
  const store = await memoryStore();
  await store.change({ 'submissions/r.zip': make() });
  expect(await collect(store.table.query('r'))).toMatchObject([
    { status: 'rejected', message: expect.stringMatching(why) },
  ]);
  expect(await collect(store.bucket.list('submissions/r/'))).toEqual([]);

  await store.change({ 'submissions/r.zip': zipOfFiles(pair('a')) });
  expect(await statusesOf(store, 'r')).toEqual({ a: 'graded' });
});

const spoil = (zip: Buffer, from: string, to: string) =>
  Buffer.from(zip.toString('latin1').replaceAll(from, to), 'latin1');

it('goes on where it stopped when time runs out, storing each file once', async () => {
  const store = await memoryStore();
  await store.bucket.put('submissions/r.zip', zipOfFiles(many(600, 'lap')));
  const replace = vi.spyOn(store.bucket, 'replace');
  let stops = 0;
  while (
    await unpackZip(store, 'r', () => false).then(
      () => false,
      (error) => error instanceof OutOfTime,
    )
  ) {
    expect(await statusesOf(store, 'r')).toEqual({ '../r.zip': 'waiting' });
    stops++;
  }
  expect(stops).toBeGreaterThan(2);
  expect(replace.mock.calls.filter(([key]) => key.startsWith('submissions/'))).toHaveLength(1200);
  expect(await statusesOf(store, 'r')).toEqual({});
});

it('lets no late event undo a correction, restore a deleted file or revive a deleted run', async () => {
  const store = await memoryStore();
  await store.change({ 'submissions/r.zip': zipOfFiles({ ...pair('a', 'lap'), ...pair('b', 'lap') }) });
  await store.change({ 'submissions/r/a/words.txt': 'actor', 'submissions/r/b/words.txt': null });
  await unpackZip(store, 'r', always);
  expect(await textAt(store.bucket, 'submissions/r/a/words.txt')).toBe('actor');
  expect(await textAt(store.bucket, 'submissions/r/b/words.txt')).toBeUndefined();

  await deleteRun(store, 'r');
  await unpackZip(store, 'r', always);
  await failZip(store, 'r', 'failed');
  expect([await collect(store.bucket.list('')), await statusesOf(store, 'r')]).toEqual([[], {}]);
});

it('overwrites what came before the zip, keeps what came after it, and deletes nothing', async () => {
  const store = await memoryStore();
  await store.change({ ...pair('submissions/r/before', 'actor'), ...pair('submissions/r/other', 'actor') });
  await store.bucket.put('submissions/r.zip', zipOfFiles({ ...pair('before', 'lap'), ...pair('after', 'lap') }));
  await sleep(5);
  await store.change({ 'submissions/r/after/words.txt': 'mashed' });
  const scores = (await collect(store.table.query('r'))).map(({ path, score }) => [path, score]);
  expect(Object.fromEntries(scores)).toEqual({ after: 3, before: 1, other: 2 });
});

it('does not let a slow worker on an old zip overwrite a newer one', async () => {
  const store = await memoryStore();
  await store.bucket.put('submissions/r.zip', zipOfFiles(pair('a', 'lap')));
  let overtaken: Promise<void> | undefined;
  async function replace(key: string, ...rest) {
    if (key.startsWith('submissions/')) {
      overtaken ??= store.change({ 'submissions/r.zip': zipOfFiles(pair('a', 'actor')) });
      await overtaken;
    }
    return store.bucket.replace(key, ...rest);
  }
  await unpackZip({ ...store, bucket: { ...store.bucket, replace } }, 'r', always);
  expect(await textAt(store.bucket, 'submissions/r/a/words.txt')).toBe('actor');
});

it('marks a zip failed only while it is not unpacked', async () => {
  const store = await memoryStore();
  await store.bucket.put('submissions/r.zip', zipOfFiles(pair('a')));
  expect((await failZip(store, 'r', 'why'))?.status).toBe('failed');
  await store.change({});
  await failZip(store, 'r', 'why');
  expect(await statusesOf(store, 'r')).toEqual({ a: 'graded' });
});
