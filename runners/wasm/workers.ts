import { availableParallelism, totalmem } from 'node:os';
import { join } from 'node:path';
import pLimit from 'p-limit';
import type { RunnerAssets } from '../assets.ts';
import { MiB } from '../sandbox.ts';
import { limitTime, OUT_OF_TIME } from './limit-time.ts';
import type * as worker from './wasm.worker.ts';

type Tasks = typeof worker;
export type TaskName = keyof Tasks;
export type TaskInput<Name extends TaskName> = Parameters<Tasks[Name]>[0];
export type TaskResult<Name extends TaskName> = Awaited<ReturnType<Tasks[Name]>>;

export interface Workers {
  /**
   * Undefined if the task was stopped for computing longer than `seconds`. Waiting for a worker or a core does not
   * count, but a task that is kept waiting far longer than that throws.
   */
  call<Name extends TaskName>(
    name: Name,
    input: TaskInput<Name>,
    seconds: number,
  ): Promise<TaskResult<Name> | undefined>;
  close(): Promise<void>;
}

/** A worker that holds a compiler needs a few hundred megabytes, and must leave room for the rest. */
const memoryPerWorker = 1024 * MiB;

/** A WebAssembly frame is far larger than a native one, and recursion should go as deep as in 8 MiB of those. */
const stackSizeMb = 128;

/** What the workers may use. In a Lambda, the system tells of more than the function is given. */
export interface Machine {
  readonly cores: number;
  readonly memoryBytes: number;
}

const thisMachine = (): Machine => ({ cores: availableParallelism(), memoryBytes: totalmem() });

export async function openWorkers(assets: RunnerAssets, machine: Machine = thisMachine()): Promise<Workers> {
  // Loaded only now: the Gradescope zip has no packages, and needs none for the native runner.
  const { Piscina } = await import('piscina');
  const maxThreads = Math.max(1, Math.min(machine.cores, Math.floor(machine.memoryBytes / memoryPerWorker)));
  const pool = new Piscina({
    // Workers are started as they are needed and then kept, since a compiler is slow until it has run a few times.
    minThreads: 0,
    maxThreads,
    idleTimeout: Number.POSITIVE_INFINITY,
    atomics: 'disabled', // An idle worker goes back to its event loop, where V8 tidies up after the compiler.
    execArgv: [],
    resourceLimits: { stackSizeMb },
    workerData: assets,
  });
  const filename = join(assets.folder, 'wasm.worker.js');
  // Tasks wait here, and not in piscina's queue, where their time would already be running.
  const whenWorkerIsFree = pLimit(maxThreads);
  const running = new Set<AbortController>();
  let isClosed = false;

  // A worker that cannot start has no task to fail, so piscina tells the pool.
  pool.on('error', (error) => {
    for (const task of running) task.abort(error);
  });

  async function runNow<Result>(name: string, input: unknown, seconds: number): Promise<Result | undefined> {
    if (isClosed) throw new Error('The workers have been stopped.');
    const task = new AbortController();
    const timer = limitTime(task, seconds, () => running.size);
    running.add(task);
    try {
      return await pool.run(input, { filename, name, signal: task.signal });
    } catch (error) {
      if (task.signal.reason === OUT_OF_TIME) return undefined;
      throw task.signal.reason ?? error;
    } finally {
      clearInterval(timer);
      running.delete(task);
    }
  }

  return {
    call: (name, input, seconds) => whenWorkerIsFree(() => runNow(name, input, seconds)),
    close() {
      isClosed = true;
      return pool.destroy();
    },
  };
}
