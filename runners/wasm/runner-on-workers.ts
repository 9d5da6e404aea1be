import type { Limits } from '../../assignment/limits.ts';
import type { Runner, RunnerSetup } from '../../marking/runner.ts';
import { assembleRunner } from '../assemble-runner.ts';
import type { RunnerAssets } from '../assets.ts';
import { cBuilder } from '../c/c-builder.ts';
import { passedLimit, tooMuch } from '../compiler-limits.ts';
import { type ProgramInput, programInputFor } from '../program-input.ts';
import type { Sandbox } from '../sandbox.ts';
import type { Toolchain } from '../toolchain.ts';
import type { Workers } from './workers.ts';

/** The wasm runner, whether its workers are threads of this process or a function elsewhere. It closes them. */
export async function runnerOnWorkers(workers: Workers, assets: RunnerAssets, setup: RunnerSetup): Promise<Runner> {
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
