import pLimit from 'p-limit';
import { OutOfTime } from '../out-of-time.ts';
import type { Row, SubmissionId } from '../row.ts';
import type { Stores } from '../stores.ts';
import type { Dictionaries } from './dictionaries.ts';
import { type Inputs, readInputs, stillHolds, versionsOf } from './inputs.ts';
import { judge } from './judge.ts';
import { NOTHING, publish } from './publish.ts';
import { isOnlyShared } from './sharing/shared-board.ts';

export interface Grader extends Stores {
  readonly dictionaries: Dictionaries;
}

/** Makes the report, the JSON and the row describe the files now in the bucket. Returns the row, if it is news. */
export async function gradeSubmission(
  grader: Grader,
  id: SubmissionId,
  hasTime = (): boolean => true,
): Promise<Row | undefined> {
  let news: Row | undefined;
  for (;;) {
    const inputs = await readInputs(grader.bucket, grader.dictionaries, id);
    const versions = versionsOf(inputs);
    const isShared = await isOnlyShared(grader.table, id, versions);
    const wrote = await inTurnIfLarge(inputs, async () => {
      // Many jobs read their files at once, but they share one processor from here on.
      if (!hasTime()) throw new OutOfTime('The batch ran out of time before this submission had its turn.');
      const outputs = isShared ? NOTHING : judge(id, inputs);
      const changed = await publish(grader, id, outputs);
      if (changed) news = outputs.row;
      return changed;
    });
    // A worker that read older files may write after one that read newer files, so whoever writes looks again.
    if (!wrote || (await stillHolds(grader, id, versions, isShared))) return news;
  }
}

const LARGE_BYTES = 256 * 1024;
const oneAtATime = pLimit(1);

/** A result is many times the size of its words, so a process holds only one large result at a time. */
function inTurnIfLarge<T>(inputs: Inputs, work: () => Promise<T>): Promise<T> {
  const size = inputs['words.txt']?.body?.length ?? 0;
  return size < LARGE_BYTES ? work() : oneAtATime(work);
}
