import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { expect, it, onTestFinished, vi } from 'vitest';
import { openWorkers } from '../../../runners/wasm/workers.ts';
import { folderOf } from '../../support/command.ts';

/** Stands in for the compiler. Its one task computes until a shared gate is opened, and says which thread it is. */
const gatedWorker = {
  'package.json': '{ "type": "module" }',
  'wasm.worker.js': `import { threadId } from 'node:worker_threads';
    export function compile(gate) {
      while (Atomics.load(gate, 0) === 0);
      return threadId;
    }
    export const clangVersion = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);`,
};

const shutGate = () => new Int32Array(new SharedArrayBuffer(4));

function open(gate: Int32Array) {
  Atomics.store(gate, 0, 1);
  return gate;
}

async function startWorkers(files: Record<string, string>, task: 'compile' | 'clangVersion' = 'compile') {
  const folder = folderOf(files);
  const workers = await openWorkers({ folder, packageRoot: folder });
  onTestFinished(() => workers.close());
  return (input: Int32Array | number, seconds: number) => workers.call(task, input as never, seconds);
}

it('keeps a worker for the next task', async () => {
  const call = await startWorkers(gatedWorker);
  const thread = await call(open(shutGate()), 100);
  expect(thread).toBeTypeOf('number');
  expect(await call(open(shutGate()), 100)).toBe(thread);
});

it('stops a task at its deadline, and goes on with the next', async () => {
  const call = await startWorkers(gatedWorker);
  await call(open(shutGate()), 100);
  expect(await call(shutGate(), 0.01)).toBeUndefined();
  expect(await call(open(shutGate()), 100)).toBeTypeOf('number');
});

it('does not count the wait for a worker towards a deadline', async () => {
  const call = await startWorkers(gatedWorker);
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const gate = shutGate();
  const ahead = Array.from({ length: availableParallelism() }, () => call(gate, 100));
  const waiting = call(gate, 1);
  await setImmediate();
  vi.advanceTimersByTime(100_000);
  open(gate);
  expect(await waiting).toBeTypeOf('number');
  expect(await Promise.all(ahead)).not.toContain(undefined);
});

it('does not count time without a core towards a deadline', async () => {
  const wait = await startWorkers(gatedWorker, 'clangVersion');
  await wait(0, 100);
  expect(await wait(700, 0.4)).toBe('timed-out');
});

it('throws where the worker script is missing, which is no timeout', async () => {
  const call = await startWorkers({});
  await expect(call(shutGate(), 100)).rejects.toThrow('wasm.worker.js');
});
