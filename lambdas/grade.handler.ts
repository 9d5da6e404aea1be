import { isBulk, isWorthQueueing, runJob } from '../pipeline/run-job.ts';
import { sqsQueue } from '../stores/aws/sqs-queue.ts';
import { consume, type Handler } from './consume.ts';
import { setting, sqsClient, workerFromEnvironment } from './environment.ts';

const worker = workerFromEnvironment();
const bulkQueue = sqsQueue(sqsClient(), setting('BULK_QUEUE_URL'));

// S3 cannot send zips to one queue and their neighbours to another, so every event comes here first.
export const handler: Handler = consume(worker, async (job, { hasTime }) => {
  if (!isBulk(job)) return runJob(worker, job, hasTime);
  if (await isWorthQueueing(worker, job)) await bulkQueue.send([job.key]);
});
