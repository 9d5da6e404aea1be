import { Readable } from 'node:stream';
import {
  GetObjectCommand,
  HeadObjectCommand,
  NoSuchKey,
  NotFound,
  PutObjectCommand,
  S3Client,
  S3ServiceException,
} from '@aws-sdk/client-s3';
import { ChangeMessageVisibilityCommand, SendMessageBatchCommand, SQSClient } from '@aws-sdk/client-sqs';
import { DynamoDBDocumentClient, GetCommand, PutCommand } from '@aws-sdk/lib-dynamodb';
import { mockClient } from 'aws-sdk-client-mock';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { environmentFor } from '../../emulator/local-aws.ts';
import { pair, report } from '../support/exam.ts';
import { zipOfFiles } from '../support/zip-of-files.ts';

Object.assign(process.env, environmentFor('http://127.0.0.1:9'), {
  BUCKET_NAME: 'bucket',
  TABLE_NAME: 'table',
  GRADE_QUEUE_URL: 'grade-queue',
  BULK_QUEUE_URL: 'bulk-queue',
  AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: 'true',
});
const [s3, sqs, dynamo] = [mockClient(S3Client), mockClient(SQSClient), mockClient(DynamoDBDocumentClient)];
const { handler: grade } = await import('../../lambdas/grade.handler.ts');
const { handler: bulk } = await import('../../lambdas/bulk.handler.ts');
const { handler: deadLetter } = await import('../../lambdas/dead-letter.handler.ts');

let objects: Record<string, string | Buffer>;
let logged: string[];
const fault = (name: string, httpStatusCode: number) =>
  new S3ServiceException({ name, $fault: 'server', $metadata: { httpStatusCode }, message: name });

beforeEach(() => {
  for (const mock of [s3, sqs, dynamo]) mock.reset();
  objects = { ...pair('submissions/r/a'), ...pair('submissions/r/b') };
  logged = [];
  for (const stream of [process.stdout, process.stderr])
    vi.spyOn(stream, 'write').mockImplementation((line) => logged.push(line) > 0);
  const answer =
    (Missing) =>
    async ({ Key, Range }) => {
      if (!(Key in objects)) throw new Missing({ $metadata: {}, message: 'missing' });
      const body = Buffer.from(objects[Key]);
      const [start, last] = Range?.match(/\d+/g).map(Number) ?? [0, body.length];
      const Body = Object.assign(Readable.from([]), {
        transformToByteArray: async () => body.subarray(start, last + 1),
      });
      return { ETag: `"opaque-${body.length}-2"`, ContentLength: body.length, Body };
    };
  s3.on(GetObjectCommand).callsFake(answer(NoSuchKey)).on(HeadObjectCommand).callsFake(answer(NotFound));
  s3.on(PutObjectCommand).resolves({});
  dynamo.onAnyCommand().resolves({});
  sqs.onAnyCommand().resolves({});
  return () => vi.restoreAllMocks();
});

const eventOf = (key: string, eventName = 'ObjectCreated:Put') =>
  JSON.stringify({ Records: [{ eventVersion: '2.6', eventName, novel: {}, s3: { object: { key, sequencer: '0' } } }] });

/** The messages that the handler hands back, by their place in the batch. */
async function invoke(handler, bodies: string[], getRemainingTimeInMillis = () => 60_000) {
  const Records = bodies.map((body, index) => ({ messageId: String(index), receiptHandle: `receipt-${index}`, body }));
  const { batchItemFailures } = await handler({ Records }, { getRemainingTimeInMillis });
  return batchItemFailures.map(({ itemIdentifier }) => Number(itemIdentifier)).sort();
}
const rowsWritten = () => dynamo.commandCalls(PutCommand).map(({ args }) => args[0].input.Item);
const bothPairs = ['a/board', 'b/board', 'a/words', 'b/words'].map((name) => eventOf(`submissions/r/${name}.txt`));

describe('the grade handler', () => {
  it('grades a submission once a batch, however many events name it, and logs it as JSON', async () => {
    expect(await invoke(grade, [...bothPairs, ...bothPairs])).toEqual([]);
    expect(rowsWritten()).toMatchObject([
      { path: 'a', score: 12 },
      { path: 'b', score: 12 },
    ]);
    const [put] = s3.commandCalls(PutObjectCommand, { Key: 'results/r/a/report.txt' });
    expect(String(Buffer.from(put.args[0].input.Body))).toBe(report);
    const lines = logged.map((line) => JSON.parse(line));
    expect(lines).toContainEqual(expect.objectContaining({ level: 'INFO', run: 'r', path: 'a', status: 'graded' }));
    expect(lines).toContainEqual(expect.objectContaining({ _aws: expect.anything(), graded: [1, 1] }));
  });

  it.each(['submissions/r/a+%2B+Zo%C3%AB/words.txt', 'submissions%2Fr%2Fa%20%2B%20Zo%C3%AB%2Fwords.txt'])(
    'decodes the key %s',
    async (key) => {
      objects = pair('submissions/r/a + Zoë');
      await invoke(grade, [eventOf(key)]);
      expect(rowsWritten()).toMatchObject([{ path: 'a + Zoë', status: 'graded' }]);
    },
  );

  it.each(['ObjectCreated:CompleteMultipartUpload', 'ObjectCreated:Copy', 'ObjectRemoved:DeleteMarkerCreated'])(
    'believes the bucket, not the event %s',
    async (name) => {
      await invoke(grade, [eventOf('submissions/r/a/words.txt', name)]);
      expect(rowsWritten()).toMatchObject([{ path: 'a', score: 12 }]);
    },
  );

  it("lets S3's test event, a folder marker, its own results and rubbish pass without a call", async () => {
    const test = JSON.stringify({ Service: 'Amazon S3', Event: 's3:TestEvent', Time: '', Bucket: 'bucket' });
    const keys = ['submissions/r/a/', 'results/r/a/report.txt', '%E0%A4%A'].map((key) => eventOf(key));
    expect(await invoke(grade, [test, ...keys, 'not JSON', 'null', '{}'])).toEqual([]);
    expect(s3.calls()).toEqual([]);
  });

  it('does not retry the empty file that a mounted bucket writes first, and grades the content when it comes', async () => {
    objects['submissions/r/a/words.txt'] = '';
    expect(await invoke(grade, bothPairs)).toEqual([]);
    objects['submissions/r/a/words.txt'] = 'lap';
    await invoke(grade, [bothPairs[2]]);
    expect(rowsWritten().filter(({ path }) => path === 'a')).toMatchObject([{ status: 'rejected' }, { score: 1 }]);
  });

  it.each([
    [
      'a read is throttled',
      () => s3.on(GetObjectCommand, { Key: 'submissions/r/a/words.txt' }).rejects(fault('SlowDown', 503)),
    ],
    [
      'a read is forbidden',
      () => s3.on(GetObjectCommand, { Key: 'submissions/r/a/words.txt' }).rejects(fault('AccessDenied', 403)),
    ],
    [
      'a write fails',
      () => s3.on(PutObjectCommand, { Key: 'results/r/a/result.json' }).rejects(fault('InternalError', 500)),
    ],
  ])("hands back just that submission's messages, and writes it no row, when %s", async (_, sabotage) => {
    sabotage();
    expect(await invoke(grade, bothPairs)).toEqual([0, 2]);
    expect(rowsWritten()).toMatchObject([{ path: 'b' }]);
  });

  it('hands back everything when the table is throttled', async () => {
    dynamo.onAnyCommand().rejects(new Error('ProvisionedThroughputExceededException'));
    expect(await invoke(grade, bothPairs)).toEqual([0, 1, 2, 3]);
  });

  it("leaves one note for a batch's run if it has a manifest, and hands the batch back if it cannot", async () => {
    const note = { Key: 'unsummarised/r' };
    await invoke(grade, bothPairs);
    expect(s3.commandCalls(PutObjectCommand, note)).toEqual([]);

    objects['submissions/r/manifest.json'] = '{"pairs":2}';
    expect(await invoke(grade, bothPairs)).toEqual([]);
    expect(s3.commandCalls(PutObjectCommand, note)).toHaveLength(1);

    s3.on(PutObjectCommand, note).rejects(fault('InternalError', 500));
    expect(await invoke(grade, bothPairs)).toEqual([0, 1, 2, 3]);
  });

  it.each([
    ['trusts a fresh note', 1000, 0],
    ['writes an old note again, since its event may have been lost', 120_000, 1],
  ])('%s', async (_, ageMs, writes) => {
    objects['submissions/r/manifest.json'] = '{"pairs":2}';
    s3.on(HeadObjectCommand, { Key: 'unsummarised/r' }).resolves({ LastModified: new Date(Date.now() - ageMs) });
    await invoke(grade, bothPairs);
    expect(s3.commandCalls(PutObjectCommand, { Key: 'unsummarised/r' })).toHaveLength(writes);
  });

  it('starts nothing when time is short', async () => {
    const clock = [60_000];
    expect(await invoke(grade, bothPairs, () => clock.shift() ?? 1000)).toEqual([0, 1, 2, 3]);
    expect(s3.calls()).toEqual([]);
  });

  it('hands back a large submission whose turn comes too late, and keeps the one that was done', async () => {
    for (const path of ['a', 'b']) objects[`submissions/r/${path}/words.txt`] = 'lap\n'.repeat(100_000);
    expect(await invoke(grade, bothPairs, () => (rowsWritten().length === 0 ? 60_000 : 1000))).toEqual([1, 3]);
  });

  it('passes a zip on to the bulk queue, sending again what SQS did not take', async () => {
    sqs
      .on(SendMessageBatchCommand)
      .resolvesOnce({ Failed: [{ Id: '0', Code: 'InternalError' }] })
      .resolves({});
    expect(await invoke(grade, [eventOf('submissions/r.zip')])).toEqual([]);
    expect(sqs.commandCalls(SendMessageBatchCommand, { QueueUrl: 'bulk-queue' })).toHaveLength(2);

    sqs.reset();
    sqs.on(SendMessageBatchCommand).resolves({ Failed: [{ Id: '0', Code: 'InternalError' }] });
    expect(await invoke(grade, [eventOf('submissions/r.zip')])).toEqual([0]);
  });
});

describe('the bulk handler', () => {
  beforeEach(() => {
    objects = { 'submissions/r.zip': zipOfFiles(pair('a')) };
  });

  it('asks for the same message again at once when a zip needs more time', async () => {
    const clock = [300_000, 299_000];
    expect(await invoke(bulk, [eventOf('submissions/r.zip')], () => clock.shift() ?? 0)).toEqual([0]);
    expect(sqs.commandCalls(ChangeMessageVisibilityCommand, { ReceiptHandle: 'receipt-0' })).toHaveLength(1);
    expect(sqs.commandCalls(SendMessageBatchCommand)).toEqual([]);
  });

  it('retries, and does not refuse, a zip that S3 failed to serve', async () => {
    s3.on(GetObjectCommand, { Key: 'submissions/r.zip' }).rejects(fault('InternalError', 500));
    expect(await invoke(bulk, [eventOf('submissions/r.zip')])).toEqual([0]);
    expect(rowsWritten()).toMatchObject([{ status: 'waiting' }]);
  });

  it.each([412, 409])('looks again when a conditional write answers %i', async (status) => {
    const words = { Key: 'submissions/r/a/words.txt' };
    s3.on(PutObjectCommand, words).rejectsOnce(fault('Conflict', status)).resolves({});
    expect(await invoke(bulk, [eventOf('submissions/r.zip')])).toEqual([]);
    expect(s3.commandCalls(PutObjectCommand, { ...words, IfNoneMatch: '*' })).toHaveLength(2);
  });
});

describe('the dead-letter handler', () => {
  it('writes a failed row on condition that no worker has written one meanwhile', async () => {
    expect(await invoke(deadLetter, [bothPairs[0]])).toEqual([]);
    expect(dynamo.commandCalls(PutCommand)[0].args[0].input).toMatchObject({
      Item: { path: 'a', status: 'failed' },
      ConditionExpression: 'attribute_not_exists(revision) OR revision = :own',
    });
  });

  it('keeps the dead letter when the table cannot be read', async () => {
    dynamo.on(GetCommand).rejects(new Error('InternalServerError'));
    expect(await invoke(deadLetter, [bothPairs[0]])).toEqual([0]);
  });
});
