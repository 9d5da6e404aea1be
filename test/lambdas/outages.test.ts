import { afterAll, expect, it, onTestFinished, vi } from 'vitest';
import { startEmulator } from '../../emulator/emulator.ts';
import { consumers } from '../../pipeline/settings.ts';
import { faults, useProxy } from '../support/outages.ts';
import { wireTo } from '../support/wire.ts';

const emulator = await startEmulator({ consumers: { grade: { concurrency: 0 } } });
afterAll(() => emulator.stop());

async function workerBehindProxy() {
  const proxy = await useProxy(emulator.servers.endpoint);
  for (const [name, value] of Object.entries(emulator.environment)) vi.stubEnv(name, value);
  const { workerFromEnvironment } = await import('../../lambdas/environment.ts');
  return { proxy, worker: workerFromEnvironment() };
}

it("rides out a moment's outage in S3, DynamoDB and SQS, however many calls it hits", async () => {
  const { proxy, worker } = await workerBehindProxy();
  await wireTo(emulator.servers.endpoint, emulator.environment).putPlainly({ file: 'text' });
  const seen = new Set<string>();
  let resets = 150;
  proxy.faultFor = ({ action }) => {
    seen.add(action);
    return resets-- > 0 ? faults['reset connections'] : undefined;
  };
  const calls = Array.from({ length: 40 }, () =>
    Promise.all([worker.bucket.head('file'), worker.table.get({ run: 'r', path: 'a' }), worker.queue.send(['key'])]),
  );
  expect((await Promise.all(calls)).map(([head]) => head?.size)).toEqual(Array(40).fill(4));
  expect([...seen].sort()).toEqual(['dynamodb:GetItem', 's3:GetObject', 'sqs:SendMessage']);
});

it('leaves a longer outage to SQS, within the last quarter of its time', async () => {
  const { proxy, worker } = await workerBehindProxy();
  const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
  onTestFinished(() => clock.mockRestore());
  let tries = 0;
  proxy.faultFor = () => {
    tries++;
    if (tries === 2) clock.mockReturnValue((consumers.grade.timeoutSeconds / 4) * 1000);
    return faults.throttling;
  };
  await expect(worker.bucket.get('file')).rejects.toThrow('SlowDown');
  expect(tries).toBe(2);
});
