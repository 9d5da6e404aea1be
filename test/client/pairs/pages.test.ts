import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { type Client, openClient, type PairsOptions } from '../../../client/index.ts';
import { folderOf } from '../../support/command.ts';
import { board, pair, report } from '../../support/exam.ts';
import { fakeClass } from '../marks/fake-class.ts';
import { manyPairs, pathAt } from './many-pairs.ts';

async function clientWith(files: Record<string, string>, options = {}) {
  const client = await openClient({ data: join(folderOf(), 'data') });
  onTestFinished(() => client.close());
  await client.grade(folderOf(files), { run: 'week', ...options });
  return client;
}

/** Follows Next to the end, and Previous back again. */
async function walk(client: Client, view: PairsOptions) {
  const forwards = [await client.pairs('week', view)];
  for (let page = forwards[0].next; page; page = forwards.at(-1)!.next) {
    forwards.push(await client.pairs('week', { ...view, page }));
  }
  const backwards = [forwards.at(-1)!];
  for (let page = backwards[0].previous; page; page = backwards[0].previous) {
    backwards.unshift(await client.pairs('week', { ...view, page }));
  }
  expect(backwards).toEqual(forwards);
  return {
    starts: forwards.map(({ start }) => start),
    paths: forwards.flatMap(({ pairs }) => pairs.map(({ path }) => path)),
  };
}

const pathsOf = async (client: Client, view: PairsOptions) =>
  (await client.pairs('week', view)).pairs.map(({ path }) => path);
const places = (count: number) => Array.from({ length: count }, (_, place) => place);

describe('pairs', () => {
  it('lists each pair once, forwards and back, in every order', async () => {
    const client = await clientWith(manyPairs(400));
    const inOrder = places(400).map(pathAt);
    expect(await walk(client, {})).toEqual({ starts: [0, 100, 200, 300], paths: inOrder });
    expect((await walk(client, { descending: true })).paths).toEqual(inOrder.toReversed());

    const bestFirst = [3, 2, 1, 0].flatMap((rest) => inOrder.filter((_, place) => place % 4 === rest));
    expect((await walk(client, { sort: 'score', descending: true })).paths).toEqual(bestFirst);
    expect(await walk(client, { search: ':0', descending: true })).toEqual({
      starts: [0, 100, 200, 300],
      paths: inOrder.toReversed(),
    });
  });

  it('filters by status, output and any part of the path, and puts pairs with no score last', async () => {
    const client = await clientWith({
      ...pair('José 李', 'actor'),
      ...pair('100%', 'lap'),
      ...pair('printed'),
      'printed/output.txt': report,
      'half/board.txt': board,
    });
    expect(await pathsOf(client, { search: ' JOSE' })).toEqual(['José 李']);
    expect(await pathsOf(client, { search: '%' })).toEqual(['100%']);
    expect(await pathsOf(client, { status: 'waiting' })).toEqual(['half']);
    expect(await pathsOf(client, { output: 'match' })).toEqual(['printed']);
    expect(await pathsOf(client, { status: 'waiting', search: 'p' })).toEqual([]);
    expect(await pathsOf(client, { sort: 'score' })).toEqual(['100%', 'José 李', 'printed', 'half']);
    expect(await pathsOf(client, { sort: 'score', descending: true })).toEqual(['printed', 'José 李', '100%', 'half']);
  });

  it('gives a page that exists in place of one beyond the end', async () => {
    const client = await clientWith(pair('a'));
    for (const view of [{ page: '500:after:z' }, { page: '500:before:a' }, { page: '500', sort: 'score' }] as const) {
      expect(await client.pairs('week', view)).toMatchObject({ pairs: [{ path: 'a' }], start: 0, total: 1 });
    }
  });

  it('says what is wrong with a run, a page or an order', async () => {
    const { client, mark } = await fakeClass();
    await mark({ ann: 'right' });
    await expect(client.pairs('exam')).rejects.toMatchObject({ code: 'wrong-kind-of-run' });
    await expect(client.pairs('absent')).rejects.toMatchObject({ code: 'not-found' });
    await expect(client.pairFigures('absent')).rejects.toMatchObject({ code: 'not-found' });
    await expect(client.pairs('exam', { page: '-1' })).rejects.toThrow('"-1" names no page.');
    await expect(client.pairs('exam', { sort: 'size' })).rejects.toThrow('The option sort must be');
  });
});

describe('the figures of a run', () => {
  it('follow a change to a run that is large enough to be kept in memory', async () => {
    const client = await clientWith(manyPairs(1004));
    expect((await client.pairFigures('week')).scores).toEqual({ mean: 2.75, median: 2.5, min: 1, max: 5 });
    await client.grade(folderOf(pair(pathAt(500))), { run: 'week' });
    expect((await pathsOf(client, { sort: 'score', descending: true }))[0]).toBe(pathAt(500));
    expect((await client.pairFigures('week')).scores?.max).toBe(12);
    await client.delete('week');
    await expect(client.pairs('week', { sort: 'score' })).rejects.toMatchObject({ code: 'not-found' });
  });

  it('say what is not graded yet, and do not wait for it', async () => {
    const { client, store } = await fakeClass();
    await client.grade(folderOf(pair('a')), { run: 'week' });
    for (const [key, text] of Object.entries(pair('submissions/week/b')))
      await store.bucket.put(key, Buffer.from(text));
    expect(await pathsOf(client, {})).toEqual(['a']);
    expect(await client.pairFigures('week')).toMatchObject({
      counts: { graded: 1 },
      done: 1,
      total: 2,
      unfinished: ['Not graded yet on the files now stored (1): b.'],
    });
  });
});
