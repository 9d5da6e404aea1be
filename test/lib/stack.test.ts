import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { App, Stack, Validations } from 'aws-cdk-lib';
import { Match, Template } from 'aws-cdk-lib/assertions';
import { AwsSolutionsChecks } from 'cdk-nag';
import { afterAll, describe, expect, it } from 'vitest';
import cdk from '../../cdk.json';
import { BoggleGrader, BoggleGraderStack } from '../../lib/index.ts';
import { pipelineOverTheWire } from './over-the-wire.ts';

const outdir = mkdtempSync(join(tmpdir(), 'boggle-cdk-'));
afterAll(() => rmSync(outdir, { recursive: true }));
const app = new App({ outdir, context: cdk.context });
const stack = new BoggleGraderStack(app, 'Test', { alarmEmail: 'alarms@example.com' });
Validations.of(app).addPlugins(new AwsSolutionsChecks(app));
const template = Template.fromStack(stack);
const all = (type: string) => Object.entries(template.findResources(type));
const named = (type: string, id: string) => all(type).find(([name]) => name.startsWith(`Grader${id}`))![1];

const statements = {
  grade: named('AWS::IAM::Policy', 'GradeRole'),
  bulk: named('AWS::IAM::Policy', 'BulkRole'),
  'dead-letter': named('AWS::IAM::Policy', 'DeadLetterRole'),
  uploader: named('AWS::IAM::ManagedPolicy', 'Uploader'),
  reader: named('AWS::IAM::ManagedPolicy', 'Reader'),
  assistant: named('AWS::IAM::ManagedPolicy', 'TeachingAssistant'),
};
for (const [who, policy] of Object.entries(statements)) statements[who] = policy.Properties.PolicyDocument.Statement;
const prefixesFor = (who: string, action: string) =>
  JSON.stringify(statements[who].filter(({ Action }) => [Action].flat().includes(action))).match(/\w+(?=\/\*)/g) ?? [];

// CloudFormation replaces a resource whose logical id or name changes. An upgraded stack would then start empty.
describe('what a deployed stack must keep', () => {
  const idsOf = (type: string) => all(type).map(([id]) => id);

  it('has the logical ids of the first release for the bucket, the table and the queues', () => {
    expect(idsOf('AWS::S3::Bucket')).toEqual(['GraderBucketCAAEEC4E']);
    expect(idsOf('AWS::DynamoDB::Table')).toEqual(['GraderTableA8BBAEAF']);
    expect(idsOf('AWS::SQS::Queue')).toEqual(
      expect.arrayContaining(['GraderGradeQueue2650ECE9', 'GraderBulkQueue9D270E59', 'GraderDeadLetterQueue6EE35589']),
    );
  });

  it("names the bucket as the first release did, and leaves the table's name to CloudFormation", () => {
    const stackId = { 'Fn::Select': [2, { 'Fn::Split': ['/', { Ref: 'AWS::StackId' }] }] };
    expect(named('AWS::S3::Bucket', 'Bucket').Properties.BucketName).toEqual({
      'Fn::Join': ['', ['boggle-f05f3053-', stackId]],
    });
    expect(named('AWS::DynamoDB::Table', 'Table').Properties).not.toHaveProperty('TableName');
  });
});

describe('the template', () => {
  it('passes cdk-nag, which does object to a bare bucket', () => {
    const violationsOf = (scope) => new AwsSolutionsChecks(scope).validateScope(scope).violations;
    expect(violationsOf(app)).toEqual([]);
    const bare = new App({ outdir });
    new stack.grader.bucket.constructor(new Stack(bare, 'Bare'), 'Bucket');
    expect(violationsOf(bare)).not.toEqual([]);
  });

  it('keeps a private, versioned, encrypted, TLS-only bucket', () => {
    template.hasResource('AWS::S3::Bucket', {
      DeletionPolicy: 'Retain',
      UpdateReplacePolicy: 'Retain',
      Properties: {
        VersioningConfiguration: { Status: 'Enabled' },
        BucketEncryption: {
          ServerSideEncryptionConfiguration: [{ ServerSideEncryptionByDefault: { SSEAlgorithm: 'AES256' } }],
        },
        PublicAccessBlockConfiguration: {
          BlockPublicAcls: true,
          BlockPublicPolicy: true,
          IgnorePublicAcls: true,
          RestrictPublicBuckets: true,
        },
      },
    });
    expect(named('AWS::S3::BucketPolicy', 'Bucket').Properties.PolicyDocument.Statement).toMatchObject([
      { Effect: 'Deny', Action: 's3:*', Condition: { Bool: { 'aws:SecureTransport': 'false' } } },
    ]);
  });

  it('keeps an on-demand table with point-in-time recovery', () => {
    template.hasResource('AWS::DynamoDB::Table', {
      DeletionPolicy: 'Retain',
      Properties: {
        BillingMode: 'PAY_PER_REQUEST',
        PointInTimeRecoverySpecification: { PointInTimeRecoveryEnabled: true },
        KeySchema: [
          { AttributeName: 'run', KeyType: 'HASH' },
          { AttributeName: 'path', KeyType: 'RANGE' },
        ],
        GlobalSecondaryIndexes: Match.absent(),
      },
    });
  });

  it('notifies of every creation and removal by rules that do not overlap, once the queue allows it', () => {
    const { Properties, DependsOn } = named('AWS::S3::Bucket', 'Bucket');
    const rules = Properties.NotificationConfiguration.QueueConfigurations.map(({ Event, Filter }) => [
      Event,
      Filter.S3Key.Rules,
    ]);
    const rule = (event: string, Value: string) => [`s3:Object${event}:*`, [{ Name: 'prefix', Value }]];
    expect(rules).toEqual([
      ...['submissions/', 'requests/'].flatMap((prefix) => [rule('Created', prefix), rule('Removed', prefix)]),
      // A note's removal would ask for the next look, and that one for the next.
      ...['unsummarised/', 'summaries/'].map((prefix) => rule('Created', prefix)),
    ]);
    expect(DependsOn).toEqual(['BulkQueuePolicy', 'GradeQueuePolicy'].map((id) => expect.stringContaining(id)));
    template.allResourcesProperties('AWS::SQS::Queue', { SqsManagedSseEnabled: true, FifoQueue: Match.absent() });
  });

  it.each(['Grade', 'Bulk', 'DeadLetter'])('feeds the %s Lambda by the rules of SQS', (id) => {
    const lambda = all('AWS::Lambda::Function').find(([name]) => new RegExp(`^Grader${id}[0-9A-F]{8}$`).test(name))![1]
      .Properties;
    const queue = named('AWS::SQS::Queue', `${id}Queue`).Properties;
    const mapping = named('AWS::Lambda::EventSourceMapping', `${id}Sqs`).Properties;
    expect(lambda).toMatchObject({ Runtime: 'nodejs24.x', Architectures: ['arm64'] });
    expect(mapping.FunctionResponseTypes).toEqual(['ReportBatchItemFailures']);
    expect(mapping.ScalingConfig.MaximumConcurrency).toBeGreaterThanOrEqual(2);
    expect(mapping.BatchSize <= 10 || mapping.MaximumBatchingWindowInSeconds >= 1).toBe(true);
    expect(queue.VisibilityTimeout).toBeGreaterThanOrEqual(6 * lambda.Timeout + mapping.MaximumBatchingWindowInSeconds);
    if (id !== 'DeadLetter') expect(queue.RedrivePolicy.maxReceiveCount).toBeGreaterThanOrEqual(5);
    expect(named('AWS::Logs::LogGroup', `${id}Logs`).Properties.RetentionInDays).toBe(30);
  });

  it('lets each Lambda tell a missing key from a forbidden one', () => {
    for (const who of ['grade', 'bulk', 'dead-letter']) {
      const listing = statements[who].filter(({ Action }) => Action === 's3:ListBucket');
      expect(listing.map(({ Condition }) => Condition)).toEqual([undefined]);
    }
  });

  it('lets only the grade Lambda write results, and never where that would trigger it', () => {
    expect(prefixesFor('grade', 's3:PutObject')).toEqual(['results', 'unsummarised']);
    expect(Object.keys(statements).filter((who) => prefixesFor(who, 's3:PutObject').includes('results'))).toEqual([
      'grade',
    ]);
    expect(prefixesFor('uploader', 's3:GetObject')).toEqual([]);
    const actions = Object.values(statements).flatMap((each) => each.flatMap(({ Action }) => Action));
    expect(actions.filter((action) => /\*|Scan|Version/.test(action))).toEqual([]);
  });

  it('mails the alarm, through a topic that CloudWatch may publish to', () => {
    template.hasResourceProperties('AWS::SNS::Subscription', { Protocol: 'email', Endpoint: 'alarms@example.com' });
    template.hasResourceProperties('AWS::CloudWatch::Alarm', {
      AlarmActions: [{ Ref: Match.stringLikeRegexp('AlarmTopic') }],
    });
    expect(named('AWS::SNS::TopicPolicy', 'AlarmTopic').Properties.PolicyDocument.Statement).toContainEqual(
      expect.objectContaining({ Effect: 'Allow', Principal: { Service: 'cloudwatch.amazonaws.com' } }),
    );
  });

  it('has a dashboard, and the outputs that the command line reads', () => {
    expect(JSON.stringify(named('AWS::CloudWatch::Dashboard', 'Dashboard'))).toMatch(
      /Backlog.*graded.*rejected.*failed/,
    );
    expect(Object.keys(template.findOutputs('*'))).toEqual(expect.arrayContaining(['BucketName', 'TableName']));
    template.hasOutput('Features', { Value: 'assignments,shared-boards,summaries' });
    template.hasOutput('FinishedTopicArn', { Value: { Ref: Match.stringLikeRegexp('FinishedTopic') } });
  });
});

it('names every bad prop at once', () => {
  const props = { alarmEmail: 'nobody', maxConcurrency: 1, logRetention: 31 };
  expect(() => new BoggleGrader(new Stack(new App({ outdir })), 'Bad', props)).toThrow(
    /alarmEmail.*maxConcurrency.*logRetention/,
  );
});

describe("the synthesised bundle, held to the template's policies", () => {
  pipelineOverTheWire(join(outdir, readdirSync(outdir).find((name) => name.startsWith('asset.'))!), statements);
});
