import { eachDone } from './all-done.ts';
import { failSubmission } from './grade/fail-submission.ts';
import { type Grader, gradeSubmission } from './grade/grade-submission.ts';
import { hasRow, keysOfRun, keysSharing, requestedKeys } from './grade/regrade.ts';
import { rejectStray } from './grade/reject-stray.ts';
import { lookAtBoardsAbove } from './grade/sharing/boards-to-look-at.ts';
import { rowsBelow } from './grade/sharing/shared-board.ts';
import type { ClassJobs } from './inbox/class-jobs.ts';
import { noteUpload } from './inbox/notes.ts';
import { type Job, jobsFor, submissionJob } from './job.ts';
import { NO_RUN, summaryKey } from './keys.ts';
import type { Row } from './row.ts';
import type { Queue, Stores } from './stores.ts';
import { sumUpRun } from './summary/sum-up-run.ts';
import { failZip, unpackZip } from './upload/unpack-zip.ts';

export interface Worker extends Grader {
  readonly queue: Queue;
  /** Makes sure that a summary job for the run starts after this call. */
  askForSummary(run: string): Promise<void>;
  /** Tells whoever listens that a run has ended. */
  readonly announce?: (summary: Uint8Array) => Promise<void>;
  /** Only on a stack that marks classes. */
  readonly classes?: ClassJobs;
  /** Hears of each row that a job leaves behind, for logs and metrics. */
  readonly onRow?: (row: Row) => void;
}

/** A bulk job may take minutes, so on AWS it has a queue and a Lambda of its own. */
export const isBulk = (job: Job): boolean => !hasRow(job) && job.kind !== 'upload';

/** Most boards have no folder below them, and so need no bulk job. */
export async function isWorthQueueing({ table }: Stores, job: Job): Promise<boolean> {
  if (job.kind !== 'shared-board') return true;
  for await (const _row of rowsBelow(table, job.id)) return true;
  return false;
}

/** Throws when the job should be tried again: `OutOfTime` if it needs more time than `hasTime` allows. */
export async function runJob(worker: Worker, job: Job, hasTime: () => boolean = () => true): Promise<void> {
  switch (job.kind) {
    case 'submission':
      return tell(worker, await gradeSubmission(worker, job.id, hasTime));
    case 'stray':
      return tell(worker, await rejectStray(worker, job));
    case 'zip':
      return tell(worker, await unpackZip(worker, job.run, hasTime));
    case 'summary':
      return sumUpRun(worker, job.run);
    case 'announcement':
      return announce(worker, job.run);
    case 'upload':
      return noteUpload(worker.bucket, job.run);
    case 'inbox':
      return worker.classes?.readInbox(job.run);
    case 'student':
      throw new Error(`Only the mark Lambda marks a student, and another was sent ${job.key}.`);
    default:
      return fanOut(worker, job, (keys) => worker.queue.send(keys));
  }
}

/** For a job whose tries are used up: whatever it should have refreshed, and did not, says `failed`. */
export async function failJob(worker: Worker, job: Job, message: string): Promise<void> {
  switch (job.kind) {
    case 'submission':
      return tell(worker, await failSubmission(worker, job.id, message));
    case 'zip':
      return tell(worker, await failZip(worker, job.run, message));
    case 'student':
      return worker.classes?.giveUp(job.id);
    case 'stray':
    case 'upload':
    case 'inbox':
    case 'summary':
    case 'announcement':
      // These have no way to say that they failed, so they are tried until they are done.
      return runJob(worker, job);
    default:
      return fanOut(worker, job, async (keys) => {
        const jobs = jobsFor(keys);
        const fail = (each: Job): Promise<void> => failJob(worker, each, message);
        await eachDone(jobs, 32, fail);
        await followUp(worker, jobs, fail);
      });
  }
}

/**
 * What a batch of jobs leaves to do. It is done once for them all, since once for each would cost requests for each
 * pair. Their messages must be kept until it is done. `act` is what was done with each of them.
 */
export async function followUp(worker: Worker, done: readonly Job[], act: (job: Job) => Promise<void>): Promise<void> {
  for (const [run, paths] of changedRuns(done)) {
    await lookAtBoardsAbove(worker, run, paths, (board) => act(submissionJob(board)));
    await worker.askForSummary(run);
  }
}

/** The runs whose rows the jobs may have changed, each with the paths of its submissions among them. */
function changedRuns(jobs: readonly Job[]): Map<string, string[]> {
  const runs = new Map<string, string[]>();
  for (const job of jobs) {
    if (!hasRow(job) && job.kind !== 'zip') continue;
    const run = job.kind === 'zip' ? job.run : job.id.run;
    const paths = runs.get(run) ?? [];
    if (job.kind === 'submission') paths.push(job.id.path);
    if (run !== NO_RUN) runs.set(run, paths);
  }
  return runs;
}

async function announce(worker: Worker, run: string): Promise<void> {
  const summary = await worker.bucket.get(summaryKey(run));
  if (summary?.body) await worker.announce?.(summary.body);
}

const KEYS_A_SEND = 5000;

/** One step wide, never a chain: Lambda cuts chains of invocations off. */
async function fanOut({ bucket, table }: Stores, job: Job, act: (keys: string[]) => Promise<void>): Promise<void> {
  if (job.kind === 'whole-run') return inGroups(keysOfRun(bucket, job.run), act);
  if (job.kind === 'shared-board') return inGroups(keysSharing(table, job.id), act);
  const keys = await requestedKeys(bucket, job.key);
  if (!keys) return;
  await act(keys);
  await bucket.delete(job.key);
}

async function inGroups(keys: AsyncIterable<string>, act: (keys: string[]) => Promise<void>): Promise<void> {
  let group: string[] = [];
  for await (const key of keys) {
    group.push(key);
    if (group.length < KEYS_A_SEND) continue;
    await act(group);
    group = [];
  }
  if (group.length > 0) await act(group);
}

function tell({ onRow }: Worker, row: Row | undefined): void {
  if (row) onRow?.(row);
}
