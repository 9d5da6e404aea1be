import { SQSClient } from '@aws-sdk/client-sqs';
import { cacheDictionaries } from '../pipeline/grade/dictionaries.ts';
import type { Worker } from '../pipeline/run-job.ts';
import type { Environment } from '../pipeline/settings.ts';
import { clientSettings, dynamoClient, s3Client } from '../stores/aws/clients.ts';
import { dynamoTable } from '../stores/aws/dynamo-table.ts';
import { s3Bucket } from '../stores/aws/s3-bucket.ts';
import { sqsQueue } from '../stores/aws/sqs-queue.ts';
import { onRow } from './telemetry.ts';

// A message that fails waits out the visibility timeout, so a few more tries here save minutes.
const ATTEMPTS = 5;

export function setting(name: keyof Environment): string {
  const value = process.env[name];
  if (!value) throw new Error(`The environment variable ${name} is not set.`);
  return value;
}

export const sqsClient = (): SQSClient => new SQSClient({ ...clientSettings(ATTEMPTS), useQueueUrlAsEndpoint: false });

/** Made once a container, so connections and dictionaries last from one batch to the next. */
export function workerFromEnvironment(): Worker {
  const bucket = s3Bucket(s3Client(ATTEMPTS), setting('BUCKET_NAME'));
  return {
    bucket,
    table: dynamoTable(dynamoClient(ATTEMPTS), setting('TABLE_NAME')),
    queue: sqsQueue(sqsClient(), setting('GRADE_QUEUE_URL')),
    dictionaries: cacheDictionaries(bucket),
    onRow,
  };
}
