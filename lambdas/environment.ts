import { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { SQSClient } from '@aws-sdk/client-sqs';
import { cacheDictionaries } from '../pipeline/grade/dictionaries.ts';
import type { Worker } from '../pipeline/run-job.ts';
import type { Environment, MarkingEnvironment } from '../pipeline/settings.ts';
import type { MarkingStore, Stores } from '../pipeline/stores.ts';
import { noteChange } from '../pipeline/summary/note-change.ts';
import { type ClientSettings, s3Client } from '../stores/aws/clients.ts';
import { dynamoTable } from '../stores/aws/dynamo-table.ts';
import { retryStrategyFor } from '../stores/aws/retry-strategy.ts';
import { s3Bucket } from '../stores/aws/s3-bucket.ts';
import { sharingReadsOfRunFiles } from '../stores/aws/share-reads.ts';
import { sqsQueue } from '../stores/aws/sqs-queue.ts';
import { onRow } from './telemetry.ts';

// A message that fails waits minutes for its next delivery, so a few seconds of retries are worth it. A longer outage
// is left to SQS: waiting it out would pass the function's time limit, and send finished jobs round again too.
const PATIENCE_MS = 5000;

export const clientSettings: ClientSettings = {
  retryStrategy: retryStrategyFor({ shouldRetry: (_error, failingMs) => failingMs < PATIENCE_MS }),
  requestHandler: { connectionTimeout: 5000, socketTimeout: 10_000 },
};

export function setting(name: keyof Environment | keyof MarkingEnvironment): string {
  const value = process.env[name];
  if (!value) throw new Error(`The environment variable ${name} is not set.`);
  return value;
}

export const marksClasses = (): boolean => Boolean(process.env.MARK_QUEUE_URL);

export const markingStoreOf = ({ bucket, table }: Stores): MarkingStore => ({
  bucket,
  table,
  concurrency: 32,
  batch: (writes) => writes(),
});

export const sqsClient = (): SQSClient => new SQSClient({ ...clientSettings, useQueueUrlAsEndpoint: false });

/** Made once a container, so connections and dictionaries last from one batch to the next. */
export function workerFromEnvironment(): Worker {
  const bucket = sharingReadsOfRunFiles(s3Bucket(s3Client(clientSettings), setting('BUCKET_NAME')));
  return {
    bucket,
    table: dynamoTable(new DynamoDBClient(clientSettings), setting('TABLE_NAME')),
    queue: sqsQueue(sqsClient(), setting('GRADE_QUEUE_URL')),
    dictionaries: cacheDictionaries(bucket),
    askForSummary: (run) => noteChange(bucket, run, marksClasses()),
    onRow,
  };
}
