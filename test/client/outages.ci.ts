// Real outages, against the built command. They only wait, so they all run at once.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, expect, it, vi } from 'vitest';
import { startEmulator } from '../../emulator/emulator.ts';
import { childEnvironmentFor } from '../../emulator/local-aws.ts';
import { boggleGrader, writeFiles } from '../support/command.ts';
import { pair } from '../support/exam.ts';
import { faults, hangs, stackWith, startProxy } from '../support/outages.ts';

const OUTAGE_MS = 30_000;
vi.setConfig({ maxConcurrency: 20 });

const emulator = await startEmulator({ consumers: { grade: { concurrency: 1 } } });
const cwd = mkdtempSync(join(tmpdir(), 'boggle-test-'));
for (let n = 0; n < 20; n++) writeFiles(cwd, pair(`pairs/p${n}`));
afterAll(async () => {
  await emulator.stop();
  rmSync(cwd, { recursive: true });
});

const describeStack = ({ action }) => (action.startsWith('s3:POST') ? stackWith(emulator.environment) : undefined);

async function gradeThroughProxy(run: string) {
  const proxy = await startProxy(emulator.servers.endpoint);
  proxy.faultFor = describeStack;
  const env = childEnvironmentFor(proxy.endpoint);
  const grading = boggleGrader(['grade', 'pairs', '--run', run, '--stack', 'S'], { cwd, env });
  grading.then(proxy.stop);
  return { proxy, grading };
}

const afterWaiting = {
  code: 0,
  stdout: expect.stringContaining('20 graded.'),
  stderr: expect.stringMatching(/^warning: No answer from/m),
};

it.concurrent.each(Object.entries({ ...faults, ...hangs }))('grades through 30 s of %s', async (name, fault) => {
  const { proxy, grading } = await gradeThroughProxy(name);
  let end: number | undefined;
  proxy.faultFor = (call) => {
    // An upload's answer has no body to spoil.
    const begins = name.includes('halfway') ? 's3:ListBucket' : 's3:PutObject';
    if (call.action === begins) end ??= Date.now() + OUTAGE_MS;
    return Date.now() < end ? fault : describeStack(call);
  };
  expect(await grading).toMatchObject(afterWaiting);
});

it.concurrent('grades although its first 30 s of connections are refused', async () => {
  const { proxy, grading } = await gradeThroughProxy('refused');
  proxy.stop();
  await sleep(OUTAGE_MS);
  proxy.start();
  expect(await grading).toMatchObject(afterWaiting);
});

it.concurrent('gives up on an address that never answers, and says what to do', async () => {
  const { proxy, grading } = await gradeThroughProxy('never');
  proxy.stop();
  const stderr = expect.stringMatching(/error: .*ECONNREFUSED.*Nothing is lost.*AWS_ENDPOINT_URL/);
  expect(await grading).toMatchObject({ code: 1, stdout: '', stderr });
});

it.concurrent('stops at Ctrl-C while it waits', async () => {
  const { proxy, grading } = await gradeThroughProxy('interrupted');
  proxy.stop();
  grading.child.stderr.once('data', () => grading.child.kill('SIGINT'));
  expect(await grading).toMatchObject({ code: null, stderr: expect.not.stringContaining('error:') });
});
