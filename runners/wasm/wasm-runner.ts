import { languages } from '../../assignment/languages.ts';
import { examSetup, type Runner, type RunnerSetup } from '../../marking/runner.ts';
import type { RunnerAssets } from '../assets.ts';
import { RunnerUnavailable } from '../runner-unavailable.ts';
import { requireClang } from './require-clang.ts';
import { runnerOnWorkers } from './runner-on-workers.ts';
import { openWorkers } from './workers.ts';

/** clang and the programs that it builds, all as WebAssembly in worker threads. Throws RunnerUnavailable without it. */
export async function wasmRunner(assets: RunnerAssets, setup: RunnerSetup = examSetup): Promise<Runner> {
  const { id, name } = languages[setup.course.program.language];
  if (id !== 'c') throw new RunnerUnavailable(`The wasm runner runs only C. ${name} needs the native runner.`);
  requireClang(assets);
  return runnerOnWorkers(await openWorkers(assets), assets, setup);
}
