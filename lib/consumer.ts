// A Lambda and the queue that feeds it.
import { Duration } from 'aws-cdk-lib';
import { Code, type Function as Lambda } from 'aws-cdk-lib/aws-lambda';
import { SqsEventSource } from 'aws-cdk-lib/aws-lambda-event-sources';
import type { RetentionDays } from 'aws-cdk-lib/aws-logs';
import { Queue, QueueEncryption } from 'aws-cdk-lib/aws-sqs';
import type { Construct } from 'constructs';
import { type Consumer, type ConsumerName, consumers, visibilitySeconds } from '../pipeline/settings.ts';
import { createFunction } from './function.ts';

/** Logical ids are made from these, so changing one replaces a deployed queue. */
const ids: Readonly<Record<ConsumerName, string>> = {
  grade: 'Grade',
  bulk: 'Bulk',
  'dead-letter': 'DeadLetter',
  mark: 'Mark',
};

export function createQueue(scope: Construct, name: ConsumerName, deadLetters?: Queue): Queue {
  const consumer: Consumer = consumers[name];
  const { deliveries, delaySeconds } = consumer;
  return new Queue(scope, `${ids[name]}Queue`, {
    // S3 cannot notify a queue that is encrypted with the AWS-managed KMS key.
    encryption: QueueEncryption.SQS_MANAGED,
    enforceSSL: true,
    retentionPeriod: Duration.days(14),
    visibilityTimeout: Duration.seconds(visibilitySeconds(consumer)),
    deliveryDelay: delaySeconds ? Duration.seconds(delaySeconds) : undefined,
    deadLetterQueue: deadLetters && deliveries ? { queue: deadLetters, maxReceiveCount: deliveries } : undefined,
  });
}

export interface LambdaProps {
  /** The folder that holds the built handlers. */
  readonly bundle: string;
  readonly queue: Queue;
  readonly environment: Record<string, string>;
  readonly logRetention: RetentionDays;
  /** @default the consumer's own */
  readonly concurrency?: number;
}

export function createLambda(scope: Construct, name: ConsumerName, props: LambdaProps): Lambda {
  const consumer: Consumer = consumers[name];
  const lambda = createFunction(scope, ids[name], {
    code: Code.fromAsset(props.bundle),
    file: name,
    memoryMb: consumer.memoryMb,
    timeoutSeconds: consumer.timeoutSeconds,
    environment: props.environment,
    logRetention: props.logRetention,
  });
  lambda.addEventSource(
    new SqsEventSource(props.queue, {
      batchSize: consumer.batchSize,
      maxBatchingWindow: Duration.seconds(consumer.windowSeconds),
      // Capped here, not by reserved concurrency, whose throttling would use up messages' deliveries.
      maxConcurrency: props.concurrency ?? consumer.concurrency,
      reportBatchItemFailures: true,
    }),
  );
  return lambda;
}
