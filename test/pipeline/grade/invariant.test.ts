import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { build } from 'esbuild';
import { expect, it } from 'vitest';
import * as pipeline from '../../../pipeline/run-job.ts';
import { folderOf, root } from '../../support/command.ts';
import { memoryStore } from '../../support/stores.ts';
import { simulate } from './simulation.ts';

const SCHEDULES = Number(process.env.BOGGLE_GRADER_SCHEDULES ?? 1500);

async function play(subject: typeof pipeline) {
  const store = await memoryStore();
  let failedRows = 0;
  for (let seed = 1; seed <= SCHEDULES; seed++) {
    const { actual, expected, failed } = await simulate(subject, store, seed);
    if (!isDeepStrictEqual(actual, expected)) return { broken: { seed, actual, expected }, failedRows };
    failedRows += Number(failed);
  }
  return { broken: undefined, failedRows };
}

it('ends every schedule with a report, JSON and row that describe the files, or with a failed row', async () => {
  const { broken, failedRows } = await play(pipeline);
  expect(broken).toBeUndefined();
  // Dead letters must be reached, and must not be the excuse for most schedules.
  expect(failedRows).toBeGreaterThan(0);
  expect(failedRows).toBeLessThan(SCHEDULES / 3);
});

const read = 'const inputs = await readInputs(grader.bucket, grader.dictionaries, id);';
const skip = `const seen = await grader.table.get(id);
  if (seen && seen.status !== 'failed' && JSON.stringify(seen.inputs) === JSON.stringify(versionsOf(inputs))) return seen;`;

it.each([
  ['takes no second look', 'grade-submission.ts', 'await haveChanged(grader.bucket, id, versionsOf(inputs))', 'false'],
  ['skips when the row matches', 'grade-submission.ts', read, read + skip],
  ['renews a matching row without a condition', 'publish.ts', 'table.replace(wanted, seen)', 'table.put(wanted)'],
  ['lets a dead letter trust the row alone', 'fail-submission.ts', 'const name of resultFiles', 'const name of []'],
  ['lets a dead letter revive a submission', 'fail-submission.ts', 'isDeleted(versions) ?', 'false ?'],
])('catches a pipeline that %s', async (_, file, from, to) => {
  const source = readFileSync(join(root, 'pipeline/grade', file), 'utf8');
  expect(source).toContain(from);
  const outfile = join(folderOf(), 'mutant.cjs');
  const mutate = (esbuild) =>
    esbuild.onLoad({ filter: new RegExp(`${file}$`) }, () => ({ contents: source.replace(from, to), loader: 'ts' }));
  await build({
    entryPoints: [join(root, 'pipeline/run-job.ts')],
    bundle: true,
    platform: 'node',
    outfile,
    plugins: [{ name: 'mutate', setup: mutate }],
  });
  expect((await play(await import(outfile))).broken).toBeDefined();
});
