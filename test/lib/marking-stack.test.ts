import { mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { App, Stack } from 'aws-cdk-lib';
import { AwsSolutionsChecks } from 'cdk-nag';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import cdk from '../../cdk.json';
import { BoggleGrader } from '../../lib/index.ts';
import { runnerBundle } from '../../lib/runner-bundle.ts';
import { canRun } from '../runners/each-runner.ts';
import { folderOf } from '../support/command.ts';
import { allows } from './enforce-policies.ts';
import { policyNames, synthesise } from './marking-template.ts';
import releasedIds from './released-ids.json';

const outdir = mkdtempSync(join(tmpdir(), 'boggle-cdk-'));
afterAll(() => rmSync(outdir, { recursive: true }));

const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) => statSync(join(folder, file)).isFile());

describe.runIf(canRun('wasm'))('a stack that marks', () => {
  let on: ReturnType<typeof synthesise>;
  let off: ReturnType<typeof synthesise>;
  beforeAll(() => {
    off = synthesise(outdir, {});
    on = synthesise(outdir, { marking: true });
  });

  it("is asked for by this project's cdk.json, and is not the construct's default", () => {
    expect(cdk.context.marking).toBe(true);
    expect(Object.keys(off.Resources).filter((id) => /Mark|Runner/.test(id))).toEqual([]);
    expect(JSON.stringify(off.Resources)).not.toMatch(/inbox|handback|links\/|unread|unmarked|MARK_|RUNNER_/);
    expect([off.Outputs.Features.Value, on.Outputs.Features.Value]).toEqual([
      'assignments,shared-boards,summaries',
      'assignments,shared-boards,summaries,marking',
    ]);
  });

  it('upgrades a released stack by changing only what CloudFormation changes in place', () => {
    const changedInPlace = {
      'AWS::S3::Bucket': ['LifecycleConfiguration', 'NotificationConfiguration'],
      'AWS::IAM::Policy': ['PolicyDocument'],
      'AWS::IAM::ManagedPolicy': ['PolicyDocument'],
      'AWS::Lambda::Function': ['Environment'],
      'AWS::Lambda::EventSourceMapping': ['ScalingConfig'],
      'AWS::CloudWatch::Alarm': ['AlarmDescription'],
      'AWS::CloudWatch::Dashboard': ['DashboardBody'],
    };
    for (const id of releasedIds) {
      const [before, after] = [off.Resources[id], on.Resources[id]];
      expect(after?.Type, id).toBe(before.Type);
      const changed = Object.keys({ ...before.Properties, ...after.Properties }).filter(
        (name) => !isDeepStrictEqual(before.Properties[name], after.Properties[name]),
      );
      expect(changedInPlace[before.Type] ?? [], id).toEqual(expect.arrayContaining(changed));
    }
  });

  it('passes cdk-nag', () => {
    expect(new AwsSolutionsChecks(on.app).validateScope(on.app).violations).toEqual([]);
  });

  const concurrencyOf = ({ Resources }: typeof on, name: string) =>
    Object.entries(Resources).find(([id]) => id.startsWith(`Grader${name}SqsEventSource`))[1].Properties.ScalingConfig
      .MaximumConcurrency;

  it("fits a new account's ten functions at once and 3,008 MB", () => {
    const fed = on.allOf('AWS::Lambda::EventSourceMapping').map((each) => each.ScalingConfig.MaximumConcurrency);
    const runners = concurrencyOf(on, 'Mark');
    expect([...fed, runners]).toEqual([2, 2, 2, 2, 2]);
    expect(concurrencyOf(off, 'Grade')).toBe(5);
    const lambdas = on.allOf('AWS::Lambda::Function');
    expect(lambdas).toHaveLength(5);
    // Such an account may reserve nothing.
    expect(lambdas.filter((each) => each.MemorySize > 3008 || 'ReservedConcurrentExecutions' in each)).toEqual([]);
  });

  it('takes a higher concurrency for grading and for marking', () => {
    const raised = synthesise(outdir, { marking: true, maxConcurrency: 5, markingConcurrency: 40 });
    expect([concurrencyOf(raised, 'Grade'), concurrencyOf(raised, 'Mark')]).toEqual([5, 40]);
  });

  it('gives clang to the runner alone, in under 250 MB and with no native code', () => {
    const runner = on.bundleOf('Runner');
    const files = filesIn(runner);
    expect(files.reduce((sum, file) => sum + statSync(join(runner, file)).size, 0)).toBeLessThan(250_000_000);
    expect(files).toEqual(
      expect.arrayContaining(['runner.mjs', join('node_modules/@yowasp/clang/gen/llvm.core.wasm')]),
    );
    expect(files.filter((file) => /\.(node|so|dll|dylib)$/.test(file))).toEqual([]);

    const others = filesIn(on.bundleOf('Mark'));
    expect(others.filter((file) => /llvm|clang|^runner\.mjs/.test(file))).toEqual([]);
    expect(others).toEqual(
      expect.arrayContaining(['mark.mjs', 'tree-sitter-c.wasm', 'watch.h', join('browser/page.css')]),
    );
  });

  it('gives the runner no settings, and no right but to write its own logs', () => {
    const role = on.idOf('RunnerRole');
    expect(on.propertiesOf('Runner')).toMatchObject({ Role: { 'Fn::GetAtt': [role, 'Arn'] }, Timeout: 150 });
    expect(on.propertiesOf('Runner')).not.toHaveProperty('Environment');
    expect(Object.keys(on.propertiesOf('RunnerRole'))).toEqual(['AssumeRolePolicyDocument']);
    const naming = Object.keys(on.Resources).filter((id) =>
      JSON.stringify(on.Resources[id].Properties ?? {}).includes(role),
    );
    expect(naming.sort()).toEqual([on.idOf('Runner'), on.idOf('RunnerRoleDefaultPolicy')].sort());
    expect(on.statementsOf('RunnerRoleDefaultPolicy')).toEqual([
      {
        Effect: 'Allow',
        Action: ['logs:CreateLogStream', 'logs:PutLogEvents'],
        Resource: { 'Fn::GetAtt': [on.idOf('RunnerLogs'), 'Arn'] },
      },
    ]);
  });

  it('tells each of the other four Lambdas of the runner and the mark queue', () => {
    for (const name of ['Grade', 'Bulk', 'DeadLetter', 'Mark']) {
      expect(on.propertiesOf(name).Environment.Variables).toMatchObject({
        RUNNER_FUNCTION_NAME: { Ref: on.idOf('Runner') },
        MARK_QUEUE_URL: { Ref: on.idOf('MarkQueue') },
        MARK_RETRY_SECONDS: '60',
      });
    }
  });

  it('feeds the mark Lambda one student at a time, and raises the alarm for its dead letters', () => {
    expect(on.propertiesOf('MarkQueue')).toMatchObject({
      VisibilityTimeout: 1800,
      SqsManagedSseEnabled: true,
      RedrivePolicy: {
        deadLetterTargetArn: { 'Fn::GetAtt': [on.idOf('DeadLetterQueue'), 'Arn'] },
        maxReceiveCount: 10,
      },
    });
    expect(on.allOf('AWS::Lambda::EventSourceMapping')).toContainEqual(
      expect.objectContaining({
        FunctionName: { Ref: on.idOf('Mark') },
        BatchSize: 1,
        FunctionResponseTypes: ['ReportBatchItemFailures'],
      }),
    );
    expect(on.propertiesOf('DeadLetterAlarm').AlarmDescription).toContain('marking');
    expect(JSON.stringify(on.propertiesOf('Dashboard'))).toContain(on.idOf('MarkQueue'));
  });

  it('sends the events of inboxes and notes to their queues, once each queue allows it', () => {
    const rules = on
      .propertiesOf('Bucket')
      .NotificationConfiguration.QueueConfigurations.map(({ Event, Filter, Queue }) =>
        [Filter.S3Key.Rules[0].Value, Event, /Grader(\w+)Queue/.exec(Queue['Fn::GetAtt'][0])[1]].join(' '),
      );
    expect(rules.slice(6)).toEqual([
      'inbox/ s3:ObjectCreated:* Grade',
      'inbox/ s3:ObjectRemoved:* Grade',
      'unread/ s3:ObjectCreated:* Bulk',
      'unmarked/ s3:ObjectCreated:* Mark',
    ]);
    expect(on.Resources[on.idOf('Bucket')].DependsOn).toContain(on.idOf('MarkQueuePolicy'));
  });

  it('lets old notes, old pages and links expire, but nothing of an inbox', () => {
    const oldVersions = { Status: 'Enabled', NoncurrentVersionExpiration: { NoncurrentDays: 30 } };
    expect(on.propertiesOf('Bucket').LifecycleConfiguration.Rules).toEqual([
      ...off.propertiesOf('Bucket').LifecycleConfiguration.Rules,
      ...['unread/', 'unmarked/', 'handback/'].map((Prefix) => ({ ...oldVersions, Prefix })),
      { ...oldVersions, Prefix: 'links/', ExpirationInDays: 30 },
    ]);
  });

  const whoMay = (action: string, key: string) =>
    Object.entries(policyNames)
      .filter(([, policy]) => allows(on.statementsOf(policy), { action, key }))
      .map(([who]) => who)
      .join(' ');

  // biome-ignore format: one key to a line
  it.each([
    ['inbox/r/cases.zip', 'bulk dead-letter assistant', 'assistant', 'assistant'],
    ['inbox/r/overrides.csv', 'bulk dead-letter assistant', 'assistant', 'assistant'],
    ['inbox/r/downloads/a.zip', 'bulk dead-letter assistant', 'uploader assistant', 'assistant'],
    ['inbox/r/students/ann/boggle.c', 'bulk dead-letter assistant', 'uploader assistant', 'assistant'],
    ['marking/r/inbox.json', 'grade bulk dead-letter mark reader assistant', 'bulk dead-letter mark assistant', 'bulk dead-letter mark'],
    ['marking/r/run.json', 'bulk dead-letter mark reader assistant', 'bulk dead-letter mark assistant', 'bulk dead-letter mark'],
    ['unread/r', 'grade bulk dead-letter', 'grade bulk dead-letter', 'bulk dead-letter'],
    ['unmarked/r/ann', 'bulk dead-letter mark', 'bulk dead-letter', 'dead-letter mark'],
    ['handback/r/marks.csv', 'bulk dead-letter reader assistant', 'bulk dead-letter', 'bulk dead-letter'],
    ['links/r/ann.html', 'assistant', 'assistant', ''],
    ['results/r/ann/report.txt', 'grade dead-letter reader assistant', 'grade', 'grade dead-letter'],
  ])('says who may get, put and delete %s', (key, ...expected) => {
    expect(['Get', 'Put', 'Delete'].map((verb) => whoMay(`s3:${verb}Object`, key))).toEqual(expected);
  });

  it('lets an uploader read nothing and list only submissions, and the mark Lambda alone invoke the runner', () => {
    expect(JSON.stringify(on.statementsOf('UploaderPolicy'))).not.toMatch(/s3:Get|dynamodb/);
    for (const prefix of ['', 'inbox/', 'inbox/r/students/', 'marking/r/', 'handback/r/', 'links/']) {
      expect(whoMay('s3:ListBucket', prefix)).toBe('grade bulk dead-letter mark reader assistant');
    }
    expect(whoMay('lambda:InvokeFunction', '')).toBe('mark');
    expect(on.statementsOf('MarkRoleDefaultPolicy')).toContainEqual({
      Effect: 'Allow',
      Action: 'lambda:InvokeFunction',
      Resource: { 'Fn::GetAtt': [on.idOf('Runner'), 'Arn'] },
    });
    expect(JSON.stringify(on.statementsOf('MarkRoleDefaultPolicy'))).not.toContain('dynamodb');
  });
});

it('names bad props of marking', () => {
  const props = { marking: 'false', markingConcurrency: 1 };
  expect(() => new BoggleGrader(new Stack(new App({ outdir })), 'Bad', props)).toThrow(
    /marking must be true or false.*markingConcurrency must be a whole number from 2/,
  );
});

it('says how to get clang where an install left it out', () => {
  const install = folderOf({ 'package.json': '{ "optionalDependencies": { "@yowasp/clang": "22.0.0" } }' });
  expect(() => runnerBundle(install)).toThrow(/npm install .*@yowasp\/clang@22\.0\.0, or turn marking off/);
});
