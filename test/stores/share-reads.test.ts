import { setImmediate as tick } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { sharingReadsOfRunFiles } from '../../stores/aws/share-reads.ts';

const key = 'submissions/r/assignment.yaml';

/** A bucket whose reads see the version of the moment when they start, and end when they are told to. */
function slowBucket() {
  const world = { version: 'first', reads: [] as { end(): void; fail(): void }[] };
  const read = () =>
    new Promise((resolve, reject) => {
      const { version } = world;
      world.reads.push({ end: () => resolve({ version }), fail: () => reject(new Error('throttled')) });
    });
  return { world, bucket: sharingReadsOfRunFiles({ head: read, get: read }) };
}

it.each(['head', 'get'])(
  'shares a %s among those who wait, and gives none an answer from before they asked',
  async (call) => {
    const { world, bucket } = slowBucket();
    const early = bucket[call](key);
    world.version = 'second';
    const late = [1, 2, 3].map(() => bucket[call](key));
    world.reads[0].end();
    await tick();
    world.version = 'third';
    const last = bucket[call](key);
    world.reads[1].end();
    await tick();
    world.reads[2].end();

    const versions = (await Promise.all([early, ...late, last])).map(({ version }) => version);
    expect(versions).toEqual(['first', 'second', 'second', 'second', 'third']);
    expect(world.reads).toHaveLength(3);
  },
);

it('does not pass a failure on to those who wait', async () => {
  const { world, bucket } = slowBucket();
  const [first, second] = [bucket.head(key), bucket.head(key)];
  world.reads[0].fail();
  await expect(first).rejects.toThrow('throttled');
  await tick();
  world.reads[1].end();
  expect(await second).toEqual({ version: 'first' });
});

it('shares nothing between runs, or for the words of a submission', () => {
  const { world, bucket } = slowBucket();
  for (const each of [key, 'submissions/s/assignment.yaml', 'submissions/r/words.txt', 'submissions/r/words.txt']) {
    void bucket.head(each);
  }
  expect(world.reads).toHaveLength(4);
});
