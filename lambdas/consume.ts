import type { Context, SQSBatchResponse, SQSEvent, SQSRecord } from 'aws-lambda';
import pMap from 'p-map';
import { type Job, jobsFor } from '../pipeline/job.ts';
import { followUp, type Worker } from '../pipeline/run-job.ts';
import { keysIn } from '../stores/aws/sqs-queue.ts';
import { logger, metrics } from './telemetry.ts';

export type Handler = (event: SQSEvent, context: Context) => Promise<SQSBatchResponse>;

export interface Delivery {
  /** The messages that asked for the job. */
  readonly records: readonly SQSRecord[];
  /** False once three quarters of the invocation's time are gone. */
  hasTime(): boolean;
  /** How much of the invocation's time is left, from 1 to 0. */
  shareLeft(): number;
}

const AT_ONCE = 16;
const RESERVE = 0.25;

type Act = (job: Job, delivery: Delivery) => Promise<void>;

interface Group {
  readonly job: Job;
  readonly records: readonly SQSRecord[];
}

/** A handler that does each job of a batch once, and hands back just the messages whose jobs did not finish. */
export function consume(worker: Worker, act: Act): Handler {
  return async (event, context) => {
    logger.addContext(context);
    const allMs = context.getRemainingTimeInMillis();
    const shareLeft = (): number => context.getRemainingTimeInMillis() / allMs;
    const hasTime = (): boolean => shareLeft() > RESERVE;
    const unfinished = new Set<string>();
    const done: Group[] = [];

    function handBack(records: readonly SQSRecord[]): void {
      for (const { messageId } of records) unfinished.add(messageId);
    }

    async function attempt({ job, records }: Group): Promise<void> {
      try {
        // A timeout would send the whole batch round again, finished jobs included.
        if (!hasTime()) throw new Error('The batch ran out of time before this job began.');
        await act(job, { records, hasTime, shareLeft });
        done.push({ job, records });
      } catch (error) {
        logger.warn('The job will be tried again', { key: job.key, error });
        handBack(records);
      }
    }

    await pMap(groupByJob(event.Records), attempt, { concurrency: AT_ONCE });
    try {
      const jobs = done.map(({ job }) => job);
      // The reserve is kept for this.
      await followUp(worker, jobs, (job) => act(job, { records: [], hasTime: () => true, shareLeft }));
    } catch (error) {
      logger.warn('The batch will be tried again, since what follows its jobs failed', { error });
      handBack(done.flatMap(({ records }) => records));
    }
    if (metrics.hasStoredMetrics()) metrics.publishStoredMetrics();
    return { batchItemFailures: [...unfinished].map((itemIdentifier) => ({ itemIdentifier })) };
  };
}

function groupByJob(records: readonly SQSRecord[]): Iterable<Group> {
  const groups = new Map<string, Group>();
  for (const record of records) {
    const keys = keysIn(record.body);
    if (!keys) logger.error('Dropped a message that is not an S3 event', { body: record.body.slice(0, 500) });
    for (const job of jobsFor(keys ?? [])) {
      groups.set(job.key, { job, records: [...(groups.get(job.key)?.records ?? []), record] });
    }
  }
  return groups.values();
}
