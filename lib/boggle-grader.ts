import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { Stack, Validations } from 'aws-cdk-lib';
import type { Alarm, Dashboard } from 'aws-cdk-lib/aws-cloudwatch';
import type { Table } from 'aws-cdk-lib/aws-dynamodb';
import { ManagedPolicy } from 'aws-cdk-lib/aws-iam';
import type { Function as Lambda } from 'aws-cdk-lib/aws-lambda';
import { RetentionDays } from 'aws-cdk-lib/aws-logs';
import type { Bucket, CfnBucket } from 'aws-cdk-lib/aws-s3';
import { Topic } from 'aws-cdk-lib/aws-sns';
import { Construct } from 'constructs';
import type { ConsumerName, Environment } from '../pipeline/settings.ts';
import { lambdaAccess, patterns, peopleAccess, readOutputs, statementsFor } from './access.ts';
import { createLambda, createQueue } from './consumer.ts';
import { createAlarm, createDashboard } from './monitoring.ts';
import { type BoggleGraderProps, checkProps } from './props.ts';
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

    const deadLetters = createQueue(this, 'dead-letter');
    const queues = {
      grade: createQueue(this, 'grade', deadLetters),
      bulk: createQueue(this, 'bulk', deadLetters),
      'dead-letter': deadLetters,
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
    const bundle = lambdaBundle();
    const addLambda = (name: ConsumerName, concurrency?: number): Lambda => {
      const lambda = createLambda(this, name, {
        bundle,
        queue: queues[name],
        environment: { ...environment, POWERTOOLS_SERVICE_NAME: service },
        logRetention: props.logRetention ?? RetentionDays.ONE_MONTH,
        concurrency,
      });
      for (const each of statementsFor(lambdaAccess[name], this.bucket, this.table)) lambda.addToRolePolicy(each);
      return lambda;
    };
    const gradeLambda = addLambda('grade', props.maxConcurrency);
    queues.bulk.grantSendMessages(gradeLambda);
    const bulkLambda = addLambda('bulk');
    queues.grade.grantSendMessages(bulkLambda);
    this.finishedTopic.grantPublish(bulkLambda);
    this.finishedTopic.grantPublish(addLambda('dead-letter'));

    const addPolicy = (who: keyof typeof peopleAccess): ManagedPolicy =>
      new ManagedPolicy(this, `${who}Policy`, {
        statements: [...statementsFor(peopleAccess[who], this.bucket, this.table), readOutputs()],
      });
    this.uploaderPolicy = addPolicy('Uploader');
    this.readerPolicy = addPolicy('Reader');
    this.teachingAssistantPolicy = addPolicy('TeachingAssistant');

    this.alarm = createAlarm(this, deadLetters, props.alarmEmail);
    this.dashboard = createDashboard(this, queues, service);

    acknowledgePrefixGrants(this, this.bucket);
  }
}

/** Made by `npm run build`. Node resolves a package's own name, in a checkout as in an install. */
function lambdaBundle(): string {
  const manifest = createRequire(import.meta.url).resolve('boggle-grader/package.json');
  return join(dirname(manifest), 'dist', 'lambdas');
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
