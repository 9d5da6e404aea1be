import { ChangeMessageVisibilityCommand } from '@aws-sdk/client-sqs';
import type { SQSRecord } from 'aws-lambda';
import { OutOfTime } from '../pipeline/out-of-time.ts';
import { runJob } from '../pipeline/run-job.ts';
import { announcerFromEnvironment } from './announcer.ts';
import { consume, type Handler } from './consume.ts';
import { setting, sqsClient, workerFromEnvironment } from './environment.ts';

const worker = { ...workerFromEnvironment(), announce: announcerFromEnvironment() };
const sqs = sqsClient();
const QueueUrl = setting('BULK_QUEUE_URL');

/** The same message comes straight back. A new one would lengthen the chain that Lambda cuts off. */
async function deliverAgainSoon(records: readonly SQSRecord[]): Promise<void> {
  for (const { receiptHandle } of records) {
    await sqs.send(
      new ChangeMessageVisibilityCommand({ QueueUrl, ReceiptHandle: receiptHandle, VisibilityTimeout: 1 }),
    );
  }
}

export const handler: Handler = consume(worker, async (job, { records, hasTime }) => {
  try {
    await runJob(worker, job, hasTime);
  } catch (error) {
    if (error instanceof OutOfTime) await deliverAgainSoon(records);
    throw error;
  }
});
