// The tasks of a worker thread. piscina calls them by name.
import { workerData } from 'node:worker_threads';
import type { Compile } from '../toolchain.ts';
import { clang } from './toolchain/clang.ts';

export { execute } from './sandbox/execute.ts';
export { clangVersion } from './toolchain/clang.ts';

export const compile: Compile = clang(workerData);
