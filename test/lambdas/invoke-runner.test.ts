// The caller and the emulator's Invoke endpoint, around a function that stands in for the runner.
import { GetQueueAttributesCommand, ReceiveMessageCommand, SQSClient } from '@aws-sdk/client-sqs';
import { expect, it, onTestFinished, vi } from 'vitest';
import { type Call, callOf } from '../../emulator/call-of.ts';
import { type EmulatorOptions, startEmulator } from '../../emulator/emulator.ts';
import { clientConfigFor, environmentFor } from '../../emulator/local-aws.ts';
import { runnerInvoker } from '../../lambdas/invoke-runner.ts';
import { folderOf } from '../support/command.ts';
import { wireTo } from '../support/wire.ts';

const standIns = {
  'runner.mjs': `export async function handler({ act, size }, context) {
    if (act === 'throw') throw new Error('It went wrong.');
    if (act === 'crash') process.exit(3);
    if (act === 'hang') { console.log('hanging'); await new Promise(() => {}); }
    if (act === 'print') return 'x'.repeat(size);
    return { names: Object.keys(process.env), memory: context.memoryLimitInMB };
  }`,
  'mark.mjs': `export async function handler({ Records: [record] }) {
    console.log(JSON.stringify({ record, retry: process.env.MARK_RETRY_SECONDS, queue: process.env.MARK_QUEUE_URL }));
    const isFirst = record.attributes.ApproximateReceiveCount === '1';
    return { batchItemFailures: isFirst ? [{ itemIdentifier: record.messageId }] : [] };
  }`,
};

async function start(options: EmulatorOptions = {}) {
  const bundle = folderOf(standIns);
  const logs: string[] = [];
  const calls: Call[] = [];
  const unread = { concurrency: 0 };
  const emulator = await startEmulator({
    marking: true,
    bundle,
    ...options,
    runner: { bundle, ...options.runner },
    consumers: { grade: unread, bulk: unread, 'dead-letter': unread, mark: unread, ...options.consumers },
    onLog: (line) => logs.push(line),
  });
  onTestFinished(() => emulator.stop());
  const { endpoint } = emulator.servers;
  emulator.servers.intercept = (request, _response, pass) => {
    calls.push(callOf(request));
    pass();
  };
  for (const [name, value] of Object.entries(environmentFor(endpoint, 'mark'))) vi.stubEnv(name, value);
  const invoke = runnerInvoker('boggle-grader-runner');
  const ask = async (event: object) => JSON.parse(await invoke(JSON.stringify(event)));
  const sqs = new SQSClient(clientConfigFor(endpoint));
  return { emulator, ask, logs, calls, sqs, wire: wireTo(endpoint, emulator.environment) };
}

const patiently = { timeout: 60_000 };

it('runs the function with its memory size, and with no settings or credentials', async () => {
  const { ask, calls } = await start();
  const { names, memory } = await ask({});
  expect(names.filter((name: string) => /AWS|BUCKET|TABLE|QUEUE|NODE_PATH/.test(name))).toEqual([]);
  expect(memory).toBe('2048');
  expect(calls).toEqual([{ caller: 'mark', action: 'lambda:InvokeFunction', key: 'boggle-grader-runner' }]);
});

it.each([
  ['throws', { act: 'throw' }, 'The runner function failed: It went wrong.'],
  ['crashes', { act: 'crash' }, 'The runner function failed: Runtime exited'],
  ['times out', { act: 'hang' }, 'The runner function failed: Task timed out after 3.00 seconds'],
  ['answers with more than 6 MiB', { act: 'print', size: 6_291_455 }, 'Response payload size exceeded'],
  ['is sent more than 6 MiB', { padding: 'x'.repeat(6_291_456) }, 'Request must be smaller than 6291456 bytes'],
])('throws, without a second try, where the function %s', async (_what, event, message) => {
  const { ask, calls } = await start({ runner: { timeoutSeconds: 3 } });
  await expect(ask(event)).rejects.toThrow(message);
  expect(calls).toHaveLength(1);
  expect(await ask({ act: 'print', size: 2 })).toBe('xx');
});

it('tries again while it is throttled, and throws for a container that is killed', async () => {
  const { emulator, ask, logs, calls } = await start({ runner: { concurrency: 1 } });
  const killed = ask({ act: 'hang' }).catch((error: Error) => error.message);
  await vi.waitFor(() => expect(logs).toContain('hanging'), patiently);
  const throttled = ask({ act: 'print', size: 1 });
  await vi.waitFor(() => expect(calls.length).toBeGreaterThan(2), patiently);
  emulator.runners[0].kill();
  expect([await killed, await throttled]).toEqual([expect.stringContaining('Runtime exited'), 'x']);
});

it('brings the mark Lambda each note, with its queue and its number of deliveries', async () => {
  const { emulator, wire, logs, sqs } = await start({
    retrySeconds: 7,
    consumers: { mark: { concurrency: 1, visibilitySeconds: 1 } },
  });
  await wire.putPlainly({ 'unmarked/exam/ann': new Uint8Array() });
  await vi.waitFor(() => expect(logs).toHaveLength(2), patiently);
  const QueueUrl = emulator.queueUrls.mark;
  const { Attributes } = await sqs.send(new GetQueueAttributesCommand({ QueueUrl, AttributeNames: ['QueueArn'] }));
  expect(logs.map((line) => JSON.parse(line))).toMatchObject(
    ['1', '2'].map((ApproximateReceiveCount) => ({
      record: { eventSourceARN: Attributes.QueueArn, attributes: { ApproximateReceiveCount } },
      retry: '7',
      queue: QueueUrl,
    })),
  );
});

it("tells the grade queue of a form's upload to an inbox, and the bulk queue of a note", async () => {
  const { emulator, wire, calls, sqs } = await start({ consumers: { bulk: { concurrency: 0, delaySeconds: 0 } } });
  const body = new FormData();
  body.set('key', 'inbox/exam/students/ann/boggle.c');
  body.set('file', new Blob(['int main;']), 'boggle.c');
  await fetch(`${emulator.servers.endpoint}/boggle-grader`, { method: 'POST', body });
  expect(calls).toMatchObject([{ action: 's3:PostObject' }]);
  await wire.putPlainly({ 'unread/exam': new Uint8Array() });

  async function keysIn(QueueUrl: string) {
    const { Messages = [] } = await sqs.send(new ReceiveMessageCommand({ QueueUrl, MaxNumberOfMessages: 10 }));
    const records = Messages.flatMap(({ Body }) => JSON.parse(Body).Records ?? []);
    return records.map(({ s3 }) => decodeURIComponent(s3.object.key));
  }
  expect(await keysIn(emulator.queueUrls.grade)).toEqual(['inbox/exam/students/ann/boggle.c']);
  expect(await keysIn(emulator.queueUrls.bulk)).toEqual(['unread/exam']);
});

it('has no mark queue, no runner and none of their settings unless marking is on', async () => {
  const { emulator } = await start({ marking: false });
  expect([emulator.sources.mark, emulator.queueUrls.mark, emulator.runners]).toEqual([undefined, undefined, []]);
  expect(Object.keys(emulator.environment).filter((name) => /MARK|RUNNER/.test(name))).toEqual([]);
});
