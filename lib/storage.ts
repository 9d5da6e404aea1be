import { Aws, Duration, Fn, RemovalPolicy, Validations } from 'aws-cdk-lib';
import { AttributeType, BillingMode, Table } from 'aws-cdk-lib/aws-dynamodb';
import { PolicyStatement, ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import {
  BlockPublicAccess,
  Bucket,
  BucketEncryption,
  type CfnBucket,
  EventType,
  type LifecycleRule,
} from 'aws-cdk-lib/aws-s3';
import type { Queue } from 'aws-cdk-lib/aws-sqs';
import type { Construct } from 'constructs';
import { bulkPrefixes, markingEvents, prefixes, watchedPrefixes } from '../pipeline/keys.ts';
import { type PerConsumer, tableKeys } from '../pipeline/settings.ts';

const KEPT_FOR = Duration.days(30);

const expiringOldVersions = (prefix: string): LifecycleRule => ({ prefix, noncurrentVersionExpiration: KEPT_FOR });

const markingLifecycle: readonly LifecycleRule[] = [
  ...[prefixes.unread, prefixes.unmarked, prefixes.handback].map(expiringOldVersions),
  // A link lasts a week at most, and its page names a student.
  { ...expiringOldVersions(prefixes.links), expiration: KEPT_FOR },
];

const creations = [EventType.OBJECT_CREATED];
const changes = [EventType.OBJECT_CREATED, EventType.OBJECT_REMOVED];

/**
 * The bucket, which tells the queues of every change to be looked at.
 *
 * Its name is made from the stack's id. The queue's policy can then name it before it exists, so the notification
 * is a plain property and needs no custom resource. A new stack gets a new id, so a retained bucket is never in the way.
 */
export function createBucket(scope: Construct, { grade, bulk, mark }: PerConsumer<Queue>): Bucket {
  // A stack's id is `arn:...:stack/<name>/<uuid>`.
  const stackUuid = Fn.select(2, Fn.split('/', Aws.STACK_ID));
  const constructHash = scope.node.addr.slice(-8);
  const bucketName = `boggle-${constructHash}-${stackUuid}`;
  const bucket = new Bucket(scope, 'Bucket', {
    bucketName,
    blockPublicAccess: BlockPublicAccess.BLOCK_ALL,
    encryption: BucketEncryption.S3_MANAGED,
    enforceSSL: true,
    versioned: true,
    removalPolicy: RemovalPolicy.RETAIN,
    // Old versions of students' files and marks are kept. What can be made again is not.
    lifecycleRules: [
      { abortIncompleteMultipartUploadAfter: Duration.days(7), expiredObjectDeleteMarker: true },
      ...[prefixes.results, prefixes.requests, prefixes.unpacked, prefixes.unsummarised].map(expiringOldVersions),
      ...(mark ? markingLifecycle : []),
    ],
  });
  Validations.of(bucket).acknowledge({
    id: 'AwsSolutions-S1',
    reason: "Access logs would copy students' names into a second bucket, which deleting a run does not reach.",
  });
  const resource = bucket.node.defaultChild as CfnBucket;
  for (const queue of mark ? [grade, bulk, mark] : [grade, bulk]) letBucketSend(resource, bucketName, queue);
  resource.notificationConfiguration = {
    queueConfigurations: [
      ...notifications(grade, watchedPrefixes, changes),
      // Past the grade queue, where a note's event could share a batch that writes the next note. Lambda would take
      // that for an endless chain.
      ...notifications(bulk, bulkPrefixes, creations),
      ...(mark ? markingNotifications({ grade, bulk, mark }) : []),
    ],
  };
  return bucket;
}

/** `bucket.bucketName` would refer to the bucket, which must be made after the queue's policy. */
function letBucketSend(bucket: CfnBucket, bucketName: string, events: Queue): void {
  const { policyDependable } = events.addToResourcePolicy(
    new PolicyStatement({
      principals: [new ServicePrincipal('s3.amazonaws.com')],
      actions: ['sqs:SendMessage'],
      resources: [events.queueArn],
      conditions: {
        ArnEquals: { 'aws:SourceArn': `arn:${Aws.PARTITION}:s3:::${bucketName}` },
        StringEquals: { 'aws:SourceAccount': Aws.ACCOUNT_ID },
      },
    }),
  );
  // S3 sends a test event as the bucket is made, and fails if it may not.
  if (policyDependable) bucket.node.addDependency(policyDependable);
}

function notifications(
  queue: Queue,
  watched: readonly string[],
  events: readonly EventType[],
): CfnBucket.QueueConfigurationProperty[] {
  return watched.flatMap((prefix) =>
    events.map((event) => ({
      event,
      queue: queue.queueArn,
      filter: { s3Key: { rules: [{ name: 'prefix', value: prefix }] } },
    })),
  );
}

const markingNotifications = (
  queues: Record<'grade' | 'bulk' | 'mark', Queue>,
): CfnBucket.QueueConfigurationProperty[] =>
  markingEvents.flatMap(({ prefix, queue, removals }) =>
    notifications(queues[queue], [prefix], removals ? changes : creations),
  );

export const createTable = (scope: Construct): Table =>
  new Table(scope, 'Table', {
    partitionKey: { name: tableKeys.partition, type: AttributeType.STRING },
    sortKey: { name: tableKeys.sort, type: AttributeType.STRING },
    billingMode: BillingMode.PAY_PER_REQUEST,
    pointInTimeRecoverySpecification: { pointInTimeRecoveryEnabled: true },
    removalPolicy: RemovalPolicy.RETAIN,
  });
