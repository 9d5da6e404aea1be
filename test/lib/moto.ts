import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import {
  CloudFormationClient,
  CreateStackCommand,
  DescribeStackResourcesCommand,
} from '@aws-sdk/client-cloudformation';
import {
  CreateBucketCommand,
  PutBucketNotificationConfigurationCommand,
  PutBucketVersioningCommand,
  PutObjectCommand,
  S3Client,
} from '@aws-sdk/client-s3';
import { GetQueueUrlCommand, SQSClient } from '@aws-sdk/client-sqs';
import { vi } from 'vitest';
import { startEventSource } from '../../emulator/event-source.ts';
import { invokeEndpoint } from '../../emulator/invoke-endpoint.ts';
import { childEnvironmentFor, clientConfigFor } from '../../emulator/local-aws.ts';
import { startServers } from '../../emulator/servers.ts';
import { zipOfFiles } from '../support/zip-of-files.ts';

const ACCOUNT = '123456789012';

export async function startMoto(tools: string) {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await new Promise((resolve) => probe.close(resolve));
  const endpoint = `http://127.0.0.1:${port}`;
  const env = { ...process.env, ...childEnvironmentFor(endpoint) };
  const server = spawn(join(tools, 'bin/moto_server'), ['-H', '127.0.0.1', '-p', port], { env, stdio: 'ignore' });
  await vi.waitFor(() => fetch(`${endpoint}/moto-api/`), { timeout: 120_000, interval: 300 });
  return { endpoint, stop: () => server.kill() };
}

/**
 * Creates the stack of a cloud assembly through CloudFormation. What moto leaves undone is then done from the same
 * template: the bucket's versioning and notification, and running each Lambda.
 */
export async function deployOnMoto(endpoint: string, assembly: string, StackName: string, node: string, onLog) {
  const config = clientConfigFor(endpoint);
  const [s3, sqs, formation] = [new S3Client(config), new SQSClient(config), new CloudFormationClient(config)];
  const { Parameters, Rules, Resources, ...rest } = JSON.parse(
    readFileSync(join(assembly, `${StackName}.template.json`), 'utf8'),
  );
  const ofType = (type: string) => Object.entries(Resources).filter(([, { Type }]) => Type === type);

  const assets = `cdk-hnb659fds-assets-${ACCOUNT}-${config.region}`;
  await s3.send(new CreateBucketCommand({ Bucket: assets }));
  for (const [, { Properties }] of ofType('AWS::Lambda::Function')) {
    await s3.send(
      new PutObjectCommand({ Bucket: assets, Key: Properties.Code.S3Key, Body: zipOfFiles({ unused: '' }) }),
    );
  }

  // With a mapping, moto would take the messages itself and look for Docker.
  const mappings = ofType('AWS::Lambda::EventSourceMapping');
  for (const [id] of mappings) delete Resources[id];
  await formation.send(
    new CreateStackCommand({
      StackName,
      TemplateBody: JSON.stringify({ ...rest, Resources }),
      Capabilities: ['CAPABILITY_IAM'],
    }),
  );

  const { StackResources } = await formation.send(new DescribeStackResourcesCommand({ StackName }));
  const nameOf = (id: string) =>
    StackResources.find((each) => each.LogicalResourceId === id)
      .PhysicalResourceId.split('/')
      .at(-1);
  const urlOf = async (id: string) => (await sqs.send(new GetQueueUrlCommand({ QueueName: nameOf(id) }))).QueueUrl;
  function resolve(value) {
    if (!value.Ref) return value;
    return Resources[value.Ref].Type === 'AWS::SQS::Queue' ? urlOf(value.Ref) : nameOf(value.Ref);
  }

  const [[bucketId, { Properties: bucket }]] = ofType('AWS::S3::Bucket');
  const Bucket = nameOf(bucketId);
  await s3.send(new PutBucketVersioningCommand({ Bucket, VersioningConfiguration: bucket.VersioningConfiguration }));
  const QueueConfigurations = bucket.NotificationConfiguration.QueueConfigurations.map(({ Event, Filter, Queue }) => ({
    Events: [Event],
    Filter: { Key: { FilterRules: Filter.S3Key.Rules } },
    QueueArn: `arn:aws:sqs:${config.region}:${ACCOUNT}:${nameOf(Queue['Fn::GetAtt'][0])}`,
  }));
  await s3.send(
    new PutBucketNotificationConfigurationCommand({ Bucket, NotificationConfiguration: { QueueConfigurations } }),
  );

  const specOf = ({ Code, Handler, Timeout, MemorySize }) => ({
    file: join(assembly, `asset.${Code.S3Key.replace('.zip', '')}`, Handler.replace('.handler', '.mjs')),
    timeoutSeconds: Timeout,
    memoryMb: MemorySize,
    node,
    onLog,
  });
  // moto would run the runner in Docker too.
  const [runnerId, { Properties: runnerProperties }] = ofType('AWS::Lambda::Function').find(
    ([, { Properties }]) => Properties.Handler === 'runner.handler',
  );
  const runner = invokeEndpoint({ name: nameOf(runnerId), lambda: specOf(runnerProperties), concurrency: 1 });
  const lambdaService = await startServers(0, runner.serve);

  const sources = [];
  for (const [, { Properties: mapping }] of mappings) {
    const lambda = Resources[mapping.FunctionName.Ref].Properties;
    const environment = { ...childEnvironmentFor(endpoint), AWS_ENDPOINT_URL_LAMBDA: lambdaService.endpoint };
    for (const [name, value] of Object.entries(lambda.Environment.Variables)) environment[name] = await resolve(value);
    sources.push(
      startEventSource({
        endpoint,
        queueUrl: await urlOf(mapping.EventSourceArn['Fn::GetAtt'][0]),
        batchSize: mapping.BatchSize,
        windowSeconds: mapping.MaximumBatchingWindowInSeconds,
        // moto's conditional writes are not atomic.
        concurrency: 1,
        lambda: { ...specOf(lambda), environment },
      }),
    );
  }
  async function stop() {
    await Promise.all(sources.map((source) => source.stop()));
    await runner.stop();
    await lambdaService.stop();
  }
  return { sources, stop, BUCKET_NAME: Bucket, TABLE_NAME: nameOf(ofType('AWS::DynamoDB::Table')[0][0]) };
}
