import { CreateTableCommand, DynamoDBClient, waitUntilTableExists } from '@aws-sdk/client-dynamodb';
import { CreateBucketCommand, PutBucketNotificationConfigurationCommand, S3Client } from '@aws-sdk/client-s3';
import { CreateQueueCommand, GetQueueAttributesCommand, SQSClient } from '@aws-sdk/client-sqs';
import { watchedPrefixes } from '../pipeline/keys.ts';
import { type Consumer, type ConsumerName, type Environment, tableKeys } from '../pipeline/settings.ts';
import { clientConfigFor } from './local-aws.ts';

export interface Provisioned {
  readonly environment: Environment;
  readonly queueUrls: Readonly<Record<ConsumerName, string>>;
}

export type LocalConsumer = Consumer & { readonly visibilitySeconds: number };

interface Queue {
  readonly url: string;
  readonly arn: string;
}

/** Makes the stack's bucket, table and queues on local servers, from the settings that CDK reads too. */
export async function provision(
  endpoint: string,
  name: string,
  consumers: Readonly<Record<ConsumerName, LocalConsumer>>,
): Promise<Provisioned> {
  const config = clientConfigFor(endpoint);
  const s3 = new S3Client(config);
  const sqs = new SQSClient(config);
  const dynamo = new DynamoDBClient(config);

  const deadLetters = await createQueue(sqs, `${name}-dead-letter`, consumers['dead-letter']);
  const grade = await createQueue(sqs, `${name}-grade`, consumers.grade, deadLetters);
  const bulk = await createQueue(sqs, `${name}-bulk`, consumers.bulk, deadLetters);
  await createBucket(s3, name, grade);
  await createTable(dynamo, name);
  for (const client of [s3, sqs, dynamo]) client.destroy();

  return {
    environment: { BUCKET_NAME: name, TABLE_NAME: name, GRADE_QUEUE_URL: grade.url, BULK_QUEUE_URL: bulk.url },
    queueUrls: { grade: grade.url, bulk: bulk.url, 'dead-letter': deadLetters.url },
  };
}

async function createQueue(sqs: SQSClient, name: string, consumer: LocalConsumer, deadLetters?: Queue): Promise<Queue> {
  const Attributes: Record<string, string> = { VisibilityTimeout: String(consumer.visibilitySeconds) };
  if (deadLetters) {
    const redrive = { deadLetterTargetArn: deadLetters.arn, maxReceiveCount: consumer.deliveries };
    Attributes.RedrivePolicy = JSON.stringify(redrive);
  }
  const { QueueUrl = '' } = await sqs.send(new CreateQueueCommand({ QueueName: name, Attributes }));
  const found = await sqs.send(new GetQueueAttributesCommand({ QueueUrl, AttributeNames: ['QueueArn'] }));
  return { url: QueueUrl, arn: found.Attributes?.QueueArn ?? '' };
}

async function createBucket(s3: S3Client, name: string, events: Queue): Promise<void> {
  await s3.send(new CreateBucketCommand({ Bucket: name }));
  await s3.send(
    new PutBucketNotificationConfigurationCommand({
      Bucket: name,
      NotificationConfiguration: {
        QueueConfigurations: watchedPrefixes.map((Value) => ({
          QueueArn: events.arn,
          Events: ['s3:ObjectCreated:*', 's3:ObjectRemoved:*'],
          Filter: { Key: { FilterRules: [{ Name: 'prefix', Value }] } },
        })),
      },
    }),
  );
}

export async function createTable(dynamo: DynamoDBClient, name: string): Promise<void> {
  await dynamo.send(
    new CreateTableCommand({
      TableName: name,
      BillingMode: 'PAY_PER_REQUEST',
      AttributeDefinitions: Object.values(tableKeys).map((AttributeName) => ({ AttributeName, AttributeType: 'S' })),
      KeySchema: [
        { AttributeName: tableKeys.partition, KeyType: 'HASH' },
        { AttributeName: tableKeys.sort, KeyType: 'RANGE' },
      ],
    }),
  );
  await waitUntilTableExists({ client: dynamo, minDelay: 0.05, maxDelay: 0.2, maxWaitTime: 30 }, { TableName: name });
}
