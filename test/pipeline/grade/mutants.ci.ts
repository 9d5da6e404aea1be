import { expect, it } from 'vitest';
import { mutantOf } from '../../support/mutant.ts';
import { play } from './simulation.ts';

const read = 'const inputs = await readInputs(grader.bucket, grader.dictionaries, id);';
const skip = `const seen = await grader.table.get(id);
  if (seen && seen.status !== 'failed' && JSON.stringify(seen.inputs) === JSON.stringify(versionsOf(inputs))) return seen;`;
const ignoringAssignment = `!sameVersions({ ...seen, 'assignment.yaml': '' }, { ...(await currentVersions(bucket, id)), 'assignment.yaml': '' })`;

it.each([
  ['takes no second look', 'grade-submission.ts', 'await stillHolds(grader, id, versions, isShared)', 'true'],
  ['skips when the row matches', 'grade-submission.ts', read, read + skip],
  ['renews a matching row without a condition', 'publish.ts', 'table.replace(wanted, seen)', 'table.put(wanted)'],
  ['lets a dead letter trust the row alone', 'fail-submission.ts', 'const name of resultFiles', 'const name of []'],
  [
    'lets a dead letter revive a submission',
    'fail-submission.ts',
    'if (isDeleted(versions) || isShared)',
    'if (false)',
  ],
  [
    'overlooks the assignment in its second look',
    'inputs.ts',
    '!sameVersions(seen, await currentVersions(bucket, id))',
    ignoringAssignment,
  ],
])('the schedules catch a pipeline that %s', async (_, file, from, to) => {
  const mutant = await mutantOf('pipeline/run-job.ts', `pipeline/grade/${file}`, from, to);
  expect((await play(mutant, 3000)).broken).toBeDefined();
});
