import { languages } from '../../assignment/languages.ts';
import type { Limits } from '../../assignment/limits.ts';
import { examSetup, type Runner, type RunnerSetup } from '../../marking/runner.ts';
import { assembleRunner } from '../assemble-runner.ts';
import type { RunnerAssets } from '../assets.ts';
import { cBuilder } from '../c/c-builder.ts';
import { passedLimit, tooMuch } from '../compiler-limits.ts';
import { type ProgramInput, programInputFor } from '../program-input.ts';
import { RunnerUnavailable } from '../runner-unavailable.ts';
import type { Sandbox } from '../sandbox.ts';
import type { Toolchain } from '../toolchain.ts';
import { requireClang } from './require-clang.ts';
import { openWorkers, type Workers } from './workers.ts';

/** clang and the programs that it builds, all as WebAssembly in worker threads. Throws RunnerUnavailable without it. */
export async function wasmRunner(assets: RunnerAssets, setup: RunnerSetup = examSetup): Promise<Runner> {
  const { id, name } = languages[setup.course.program.language];
  if (id !== 'c') throw new RunnerUnavailable(`The wasm runner runs only C. ${name} needs the native runner.`);
  requireClang(assets);
  const workers = await openWorkers(assets);
  try {
    const builder = cBuilder(await wasmToolchain(workers), setup, assets);
    return assembleRunner('wasm', builder, wasmSandbox(workers, programInputFor(setup)));
  } catch (error) {
    await workers.close();
    throw error;
  }
}

/** Of processor time. clang is several times slower as WebAssembly, and slower still until it has warmed up. */
const compilerSeconds = 120;

async function wasmToolchain(workers: Workers): Promise<Toolchain> {
  const version = await workers.call('clangVersion', undefined, compilerSeconds);
  if (version === undefined) throw new Error('The WebAssembly compiler did not start.');
  return {
    version,
    async compile(request) {
      const result = await workers.call('compile', request, compilerSeconds);
      return result ?? passedLimit(tooMuch.time(compilerSeconds));
    },
  };
}

function wasmSandbox(workers: Workers, given: ProgramInput): Sandbox {
  return {
    async run(program, pairs, limits) {
      const attempts = await workers.call(
        'execute',
        { program, given, pairs, limits },
        stalledAfter(pairs.length, limits),
      );
      if (attempts === undefined) throw new Error('A WebAssembly worker stopped answering.');
      return attempts;
    },
    close: () => workers.close(),
  };
}

const secondsToStart = 60;
/** How many times slower than its fuel says a program may run on a slow, busy machine. */
const worstSlowdown = 30;

/** Fuel ends every program. If this many seconds pass, it is the machine that has stalled. */
const stalledAfter = (pairCount: number, limits: Limits): number =>
  secondsToStart + pairCount * Math.max(limits.wallSeconds, worstSlowdown * limits.cpuSeconds);
