// Compiles and runs students' programs. It has a bundle of its own, no settings, and no rights but to its logs.
import type { Context } from 'aws-lambda';
import { MiB } from '../runners/sandbox.ts';
import { answerRequest } from '../runners/wasm/remote/answer-request.ts';
import type { RunnerAnswer, RunnerRequest } from '../runners/wasm/remote/invocation.ts';
import { openWorkers, type Workers } from '../runners/wasm/workers.ts';
import { runnerAssets } from './assets.ts';

/** Kept for the compiler, which takes seconds to load: too long for a function's start-up. */
let workers: Workers | undefined;

export async function handler(request: RunnerRequest, context: Context): Promise<RunnerAnswer> {
  // A container is given one request at a time, so a second worker would only take memory.
  workers ??= await openWorkers(runnerAssets(), { cores: 1, memoryBytes: Number(context.memoryLimitInMB) * MiB });
  return answerRequest(workers, request);
}
