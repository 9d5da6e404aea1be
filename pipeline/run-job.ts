import { eachDone } from './all-done.ts';
import { failSubmission } from './grade/fail-submission.ts';
import { type Grader, gradeSubmission } from './grade/grade-submission.ts';
import { hasRow, jobsOfRun, requestedKeys } from './grade/regrade.ts';
import { rejectStray } from './grade/reject-stray.ts';
import { type Job, jobsFor } from './job.ts';
import type { Row } from './row.ts';
import type { Bucket, Queue, Stores } from './stores.ts';
import { failZip, unpackZip } from './upload/unpack-zip.ts';

export interface Worker extends Grader {
  readonly queue: Queue;
  /** Hears of each row that a job leaves behind, for logs and metrics. */
  readonly onRow?: (row: Row) => void;
}

/** A bulk job may take minutes, so on AWS it has a queue and a Lambda of its own. */
export const isBulk = (job: Job): boolean => !hasRow(job);

/** Throws when the job should be tried again: `OutOfTime` if it needs more time than `hasTime` allows. */
export async function runJob(worker: Worker, job: Job, hasTime: () => boolean = () => true): Promise<void> {
  switch (job.kind) {
    case 'submission':
      return tell(worker, await gradeSubmission(worker, job.id, hasTime));
    case 'stray':
      return tell(worker, await rejectStray(worker, job));
    case 'zip':
      return tell(worker, await unpackZip(worker, job.run, hasTime));
    default:
      return fanOut(worker.bucket, job, (keys) => worker.queue.send(keys));
  }
}

/** For a job whose tries are used up: whatever it should have refreshed, and did not, says `failed`. */
export async function failJob(stores: Stores & Pick<Worker, 'onRow'>, job: Job, message: string): Promise<void> {
  switch (job.kind) {
    case 'submission':
      return tell(stores, await failSubmission(stores, job.id, message));
    case 'stray':
      return tell(stores, await rejectStray(stores, job));
    case 'zip':
      return tell(stores, await failZip(stores, job.run, message));
    default:
      return fanOut(stores.bucket, job, (keys) =>
        eachDone(jobsFor(keys), 32, (each) => failJob(stores, each, message)),
      );
  }
}

const KEYS_A_SEND = 5000;

/** One step wide, never a chain: Lambda cuts chains of invocations off. */
async function fanOut(bucket: Bucket, job: Job, act: (keys: string[]) => Promise<void>): Promise<void> {
  if (job.kind === 'whole-run') {
    let keys: string[] = [];
    for await (const { key } of jobsOfRun(bucket, job.run)) {
      keys.push(key);
      if (keys.length < KEYS_A_SEND) continue;
      await act(keys);
      keys = [];
    }
    return act(keys);
  }
  const keys = await requestedKeys(bucket, job.key);
  if (!keys) return;
  await act(keys);
  await bucket.delete(job.key);
}

function tell({ onRow }: Pick<Worker, 'onRow'>, row: Row | undefined): void {
  if (row) onRow?.(row);
}
