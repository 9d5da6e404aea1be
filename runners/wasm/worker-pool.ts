import { once } from 'node:events';
import { availableParallelism, totalmem } from 'node:os';
import { dirname } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Tasks } from './wasm.worker.ts';

/** A worker that holds a compiler needs a few hundred megabytes. */
const mostWorkers = Math.max(1, Math.min(availableParallelism(), Math.floor(totalmem() / 2 ** 30)));

/** A WebAssembly frame is far larger than a native one, and recursion should go as deep as in 8 MiB of those. */
const stackSizeMb = 128;

/** Workers are started as they are needed and then kept, since a compiler is slow until it has run a few times. */
export class WorkerPool {
  readonly #all = new Set<Worker>();
  readonly #idle: Worker[] = [];
  readonly #waiting: (() => void)[] = [];
  readonly #script: string;
  #closed = false;

  constructor(script: string) {
    this.#script = script;
  }

  /** Undefined if the task was stopped for taking longer than `seconds`. */
  async call<Name extends keyof Tasks>(
    name: Name,
    args: Parameters<Tasks[Name]>,
    seconds: number,
  ): Promise<Awaited<ReturnType<Tasks[Name]>> | undefined> {
    const worker = await this.#take();
    const signal = AbortSignal.timeout(Math.min(Math.ceil(seconds * 1000), 2 ** 31 - 1));
    try {
      worker.ref();
      worker.postMessage({ name, args });
      const [result] = await once(worker, 'message', { signal });
      worker.unref();
      this.#idle.push(worker);
      return result;
    } catch (error) {
      await worker.terminate();
      this.#all.delete(worker);
      if (signal.aborted) return undefined;
      throw error;
    } finally {
      this.#waiting.shift()?.();
    }
  }

  async #take(): Promise<Worker> {
    while (this.#idle.length === 0 && this.#all.size >= mostWorkers) {
      await new Promise<void>((resolve) => this.#waiting.push(resolve));
    }
    if (this.#closed) throw new Error('The runner is closed.');
    const worker =
      this.#idle.pop() ??
      new Worker(this.#script, {
        execArgv: [],
        resourceLimits: { stackSizeMb },
        workerData: { folder: dirname(this.#script) },
      });
    this.#all.add(worker);
    return worker;
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all([...this.#all].map((worker) => worker.terminate()));
  }
}
