import { expect, it } from 'vitest';
import { mutantOf } from '../../support/mutant.ts';
import { play } from './simulation.ts';

it.each([
  ['always prefers a late attempt', 'student/choose-attempt.ts', 'lateMark > onTimeMark', 'true'],
  ['keeps its choice of attempt for new work', 'reading/plan-class.ts', 'record === old ?', 'true ?'],
  ['does not look at the inbox again', 'reading/read-inbox.ts', 'if (await isOutdated()) await', 'if (false) await'],
  ['sums up before the trials are graded', 'settling/settled-class.ts', 'progress.pending.length > 0', 'false'],
  ['leaves the trials of a student who has gone', 'settling/settled-class.ts', 'inClass.has(folder) ||', 'true ||'],
  ['does not ask for a summary after reading', 'reading/read-inbox.ts', 'await reader.askForSummary(name);', ''],
])('the schedules catch a stack that %s', async (_, file, from, to) => {
  const mutant = await mutantOf('test/pipeline/inbox/stack.ts', `pipeline/inbox/${file}`, from, to);
  expect((await play(mutant, 400)).broken).toBeDefined();
});
