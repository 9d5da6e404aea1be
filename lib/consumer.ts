// A Lambda and the queue that feeds it.
import { Duration, RemovalPolicy, Validations } from 'aws-cdk-lib';
import { Role, ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import { Architecture, Code, Function as Lambda, LoggingFormat, Runtime } from 'aws-cdk-lib/aws-lambda';
import { SqsEventSource } from 'aws-cdk-lib/aws-lambda-event-sources';
import { LogGroup, type RetentionDays } from 'aws-cdk-lib/aws-logs';
import { Queue, QueueEncryption } from 'aws-cdk-lib/aws-sqs';
import type { Construct } from 'constructs';
import { type Consumer, type ConsumerName, consumers, visibilitySeconds } from '../pipeline/settings.ts';

/** Logical ids are made from these, so changing one replaces a deployed queue. */
const ids: Readonly<Record<ConsumerName, string>> = { grade: 'Grade', bulk: 'Bulk', 'dead-letter': 'DeadLetter' };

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
  const logGroup = new LogGroup(scope, `${ids[name]}Logs`, {
    retention: props.logRetention,
    removalPolicy: RemovalPolicy.DESTROY,
  });
  // Its own role, since the default one may write to every log group in the account.
  const role = new Role(scope, `${ids[name]}Role`, { assumedBy: new ServicePrincipal('lambda.amazonaws.com') });
  logGroup.grantWrite(role);

  const lambda = new Lambda(scope, ids[name], {
    code: Code.fromAsset(props.bundle),
    handler: `${name}.handler`,
    runtime: Runtime.NODEJS_24_X,
    architecture: Architecture.ARM_64,
    memorySize: consumer.memoryMb,
    timeout: Duration.seconds(consumer.timeoutSeconds),
    environment: props.environment,
    loggingFormat: LoggingFormat.JSON,
    logGroup,
    role,
  });
  Validations.of(lambda).acknowledge({
    id: 'AwsSolutions-L1',
    reason: 'Node 24 is a supported runtime, and the one that the bundle is tested on.',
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
