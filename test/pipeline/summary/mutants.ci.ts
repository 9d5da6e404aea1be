import { expect, it } from 'vitest';
import { mutantOf } from '../../support/mutant.ts';
import { play } from './simulation.ts';

const removeNote = 'await removeIfPresent(stores.bucket, unsummarisedKey(run));';

it.each([
  ['counts rows of older files', 'summary/run-progress.ts', ' && sameVersions(inputs, row.inputs)', ''],
  ['ignores the count', 'summary/sum-up-run.ts', ' || progress.settled < expected', ''],
  ['takes no second look at a run', 'summary/sum-up-run.ts', 'while (wrote &&', 'while (false &&'],
  ['leaves the note where it is', 'summary/sum-up-run.ts', removeNote, ''],
  ['drops a summary whose tries are used up', 'run-job.ts', 'return runJob(worker, job);', 'return;'],
  ['keeps an outdated summary', 'summary/sum-up-run.ts', 'return removeIfPresent(bucket, key);', 'return false;'],
  ['does not queue the folders below a board', 'grade/regrade.ts', 'yield keyOfPairAlone(row);', '{}'],
  [
    'never looks at the boards above a batch',
    'grade/sharing/boards-to-look-at.ts',
    'return !fitsTheseRows &&',
    'return false &&',
  ],
  ['overlooks the folders below in its second look', 'grade/inputs.ts', 'return wasShared ===', 'return true ||'],
])('the schedules catch a pipeline that %s', async (_, file, from, to) => {
  const mutant = await mutantOf('pipeline/run-job.ts', `pipeline/${file}`, from, to);
  expect((await play(mutant, 3000)).broken).toBeDefined();
});
