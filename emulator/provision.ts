import { CreateTableCommand, DynamoDBClient, waitUntilTableExists } from '@aws-sdk/client-dynamodb';
import {
  CreateBucketCommand,
  type Event,
  PutBucketNotificationConfigurationCommand,
  type QueueConfiguration,
  S3Client,
} from '@aws-sdk/client-s3';
import { CreateTopicCommand, SNSClient } from '@aws-sdk/client-sns';
import { CreateQueueCommand, GetQueueAttributesCommand, SQSClient } from '@aws-sdk/client-sqs';
import { bulkPrefixes, markingEvents, watchedPrefixes } from '../pipeline/keys.ts';
import {
  type Consumer,
  type Environment,
  type MarkingEnvironment,
  type PerConsumer,
  tableKeys,
} from '../pipeline/settings.ts';
import { clientConfigFor } from './local-aws.ts';

export interface Provisioned {
  readonly environment: Environment & Partial<MarkingEnvironment>;
  readonly queueUrls: PerConsumer<string>;
}

export type LocalConsumer = Consumer & { readonly visibilitySeconds: number };

interface Queue {
  readonly url: string;
  readonly arn: string;
}

/** Makes the stack's bucket, table, queues and topic on local servers, from the settings that CDK reads too. */
export async function provision(
  endpoint: string,
  name: string,
  consumers: PerConsumer<LocalConsumer>,
  ifMarking: Omit<MarkingEnvironment, 'MARK_QUEUE_URL'>,
): Promise<Provisioned> {
  const config = clientConfigFor(endpoint);
  const s3 = new S3Client(config);
  const sqs = new SQSClient(config);
  const sns = new SNSClient(config);
  const dynamo = new DynamoDBClient(config);

  const deadLetters = await createQueue(sqs, `${name}-dead-letter`, consumers['dead-letter']);
  const grade = await createQueue(sqs, `${name}-grade`, consumers.grade, deadLetters);
  const bulk = await createQueue(sqs, `${name}-bulk`, consumers.bulk, deadLetters);
  const mark = consumers.mark && (await createQueue(sqs, `${name}-mark`, consumers.mark, deadLetters));
  await createBucket(s3, name, { grade, bulk, mark });
  await createTable(dynamo, name);
  const { TopicArn = '' } = await sns.send(new CreateTopicCommand({ Name: `${name}-finished` }));
  for (const client of [s3, sqs, sns, dynamo]) client.destroy();

  return {
    environment: {
      BUCKET_NAME: name,
      TABLE_NAME: name,
      GRADE_QUEUE_URL: grade.url,
      BULK_QUEUE_URL: bulk.url,
      FINISHED_TOPIC_ARN: TopicArn,
      ...(mark && { ...ifMarking, MARK_QUEUE_URL: mark.url }),
    },
    queueUrls: { grade: grade.url, bulk: bulk.url, 'dead-letter': deadLetters.url, mark: mark?.url },
  };
}

async function createQueue(sqs: SQSClient, name: string, consumer: LocalConsumer, deadLetters?: Queue): Promise<Queue> {
  const Attributes: Record<string, string> = {
    VisibilityTimeout: String(consumer.visibilitySeconds),
    DelaySeconds: String(consumer.delaySeconds ?? 0),
  };
  if (deadLetters) {
    const redrive = { deadLetterTargetArn: deadLetters.arn, maxReceiveCount: consumer.deliveries };
    Attributes.RedrivePolicy = JSON.stringify(redrive);
  }
  const { QueueUrl = '' } = await sqs.send(new CreateQueueCommand({ QueueName: name, Attributes }));
  const found = await sqs.send(new GetQueueAttributesCommand({ QueueUrl, AttributeNames: ['QueueArn'] }));
  return { url: QueueUrl, arn: found.Attributes?.QueueArn ?? '' };
}

async function createBucket(
  s3: S3Client,
  name: string,
  queues: Omit<PerConsumer<Queue>, 'dead-letter'>,
): Promise<void> {
  const { grade, bulk, mark } = queues;
  const notify = (queue: Queue, prefixes: readonly string[], Events: Event[]): QueueConfiguration[] =>
    prefixes.map((Value) => ({
      QueueArn: queue.arn,
      Events,
      Filter: { Key: { FilterRules: [{ Name: 'prefix', Value }] } },
    }));
  const creations: Event[] = ['s3:ObjectCreated:*'];
  const changes: Event[] = [...creations, 's3:ObjectRemoved:*'];
  const QueueConfigurations = [...notify(grade, watchedPrefixes, changes), ...notify(bulk, bulkPrefixes, creations)];
  if (mark) {
    for (const { prefix, queue, removals } of markingEvents) {
      QueueConfigurations.push(...notify({ grade, bulk, mark }[queue], [prefix], removals ? changes : creations));
    }
  }
  await s3.send(new CreateBucketCommand({ Bucket: name }));
  await s3.send(
    new PutBucketNotificationConfigurationCommand({ Bucket: name, NotificationConfiguration: { QueueConfigurations } }),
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
