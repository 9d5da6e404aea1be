import { join } from 'node:path';
import { Stack, Validations } from 'aws-cdk-lib';
import type { Alarm, Dashboard } from 'aws-cdk-lib/aws-cloudwatch';
import type { Table } from 'aws-cdk-lib/aws-dynamodb';
import { ManagedPolicy, PolicyStatement } from 'aws-cdk-lib/aws-iam';
import type { Function as Lambda } from 'aws-cdk-lib/aws-lambda';
import { RetentionDays } from 'aws-cdk-lib/aws-logs';
import type { Bucket, CfnBucket } from 'aws-cdk-lib/aws-s3';
import { Topic } from 'aws-cdk-lib/aws-sns';
import type { Queue } from 'aws-cdk-lib/aws-sqs';
import { Construct } from 'constructs';
import {
  type ConsumerName,
  type Environment,
  gradeConcurrencyBesideMarking,
  type MarkingEnvironment,
  markRetrySeconds,
  type PerConsumer,
} from '../pipeline/settings.ts';
import { accessOf, type Person, patterns, readOutputs, statementsFor } from './access.ts';
import { createLambda, createQueue } from './consumer.ts';
import { createAlarm, createDashboard } from './monitoring.ts';
import { type BoggleGraderProps, checkProps } from './props.ts';
import { createRunner } from './runner.ts';
import { packageRoot } from './runner-bundle.ts';
import { createBucket, createTable } from './storage.ts';

/** The whole pipeline: bucket, queues, Lambdas, table, topic, alarm, dashboard, and policies for people. */
export class BoggleGrader extends Construct {
  readonly bucket: Bucket;
  readonly table: Table;
  /** Each new summary of a run is published here. */
  readonly finishedTopic: Topic;
  readonly alarm: Alarm;
  readonly dashboard: Dashboard;
  readonly uploaderPolicy: ManagedPolicy;
  readonly readerPolicy: ManagedPolicy;
  readonly teachingAssistantPolicy: ManagedPolicy;

  constructor(scope: Construct, id: string, props: BoggleGraderProps = {}) {
    super(scope, id);
    checkProps(props);
    const { marking = false, logRetention = RetentionDays.ONE_MONTH } = props;

    const deadLetters = createQueue(this, 'dead-letter');
    const queues: PerConsumer<Queue> = {
      grade: createQueue(this, 'grade', deadLetters),
      bulk: createQueue(this, 'bulk', deadLetters),
      'dead-letter': deadLetters,
      ...(marking && { mark: createQueue(this, 'mark', deadLetters) }),
    };
    this.bucket = createBucket(this, queues);
    this.table = createTable(this);
    this.finishedTopic = new Topic(this, 'FinishedTopic', { enforceSSL: true });

    const service = `${Stack.of(this).stackName}/${id}`;
    const environment: Environment = {
      BUCKET_NAME: this.bucket.bucketName,
      TABLE_NAME: this.table.tableName,
      GRADE_QUEUE_URL: queues.grade.queueUrl,
      BULK_QUEUE_URL: queues.bulk.queueUrl,
      FINISHED_TOPIC_ARN: this.finishedTopic.topicArn,
    };
    const marker = queues.mark && { queue: queues.mark, runner: createRunner(this, logRetention) };
    const markingEnvironment: MarkingEnvironment | undefined = marker && {
      RUNNER_FUNCTION_NAME: marker.runner.functionName,
      MARK_QUEUE_URL: marker.queue.queueUrl,
      MARK_RETRY_SECONDS: String(markRetrySeconds),
    };
    const rightsOf = (who: ConsumerName | Person): PolicyStatement[] =>
      statementsFor(accessOf(who, marking), this.bucket, this.table);
    const addLambda = (name: ConsumerName, queue: Queue, concurrency?: number): Lambda => {
      const lambda = createLambda(this, name, {
        // Made by `npm run build`.
        bundle: join(packageRoot(), 'dist', 'lambdas'),
        queue,
        environment: { ...environment, ...markingEnvironment, POWERTOOLS_SERVICE_NAME: service },
        logRetention,
        concurrency,
      });
      for (const statement of rightsOf(name)) lambda.addToRolePolicy(statement);
      return lambda;
    };
    const gradeConcurrency = props.maxConcurrency ?? (marking ? gradeConcurrencyBesideMarking : undefined);
    queues.bulk.grantSendMessages(addLambda('grade', queues.grade, gradeConcurrency));
    const bulkLambda = addLambda('bulk', queues.bulk);
    queues.grade.grantSendMessages(bulkLambda);
    this.finishedTopic.grantPublish(bulkLambda);
    this.finishedTopic.grantPublish(addLambda('dead-letter', deadLetters));
    if (marker) {
      // `grantInvoke` would add a wildcard for versions, and the runner has none.
      addLambda('mark', marker.queue, props.markingConcurrency).addToRolePolicy(
        new PolicyStatement({ actions: ['lambda:InvokeFunction'], resources: [marker.runner.functionArn] }),
      );
    }

    const addPolicy = (who: Person): ManagedPolicy =>
      new ManagedPolicy(this, `${who}Policy`, { statements: [...rightsOf(who), readOutputs()] });
    this.uploaderPolicy = addPolicy('Uploader');
    this.readerPolicy = addPolicy('Reader');
    this.teachingAssistantPolicy = addPolicy('TeachingAssistant');

    this.alarm = createAlarm(this, queues, props.alarmEmail);
    this.dashboard = createDashboard(this, queues, service);

    acknowledgePrefixGrants(this, this.bucket);
  }
}

/** Tells cdk-nag why the policies end in wildcards. */
function acknowledgePrefixGrants(scope: Construct, bucket: Bucket): void {
  const bucketId = Stack.of(scope).getLogicalId(bucket.node.defaultChild as CfnBucket);
  for (const pattern of Object.values(patterns)) {
    Validations.of(scope).acknowledge({
      id: `AwsSolutions-IAM5[Resource::<${bucketId}.Arn>/${pattern}]`,
      reason: `Users choose the names of runs and submissions, so ${pattern} is the narrowest grant there is.`,
    });
  }
}
