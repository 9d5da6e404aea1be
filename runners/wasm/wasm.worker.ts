import { parentPort } from 'node:worker_threads';
import { execute } from './execute.ts';
import { build, clangVersion } from './toolchain.ts';

const tasks = { build, clangVersion, execute };

export type Tasks = typeof tasks;

// An error ends the worker, and the pool passes it on.
parentPort?.on('message', async ({ name, args }: { name: keyof Tasks; args: unknown[] }) => {
  parentPort?.postMessage(await Reflect.apply(tasks[name], undefined, args));
});
