import { availableParallelism } from 'node:os';
import { plural } from '../engine/wording.ts';
import type { Check, Examination } from '../marking/examination.ts';
import type { Runner } from '../marking/runner.ts';
import type { RunnerAssets } from './assets.ts';
import { prove } from './compiling.ts';
import { Lack } from './lack.ts';
import { nativeRunner } from './native/native-runner.ts';
import { wasmRunner } from './wasm/wasm-runner.ts';

async function check(name: string, attempt: () => Promise<string>): Promise<Check> {
  try {
    return { name, ok: true, detail: await attempt(), fix: null };
  } catch (error) {
    if (error instanceof Lack) return { name, ok: false, detail: error.problem, fix: error.fix ?? null };
    return { name, ok: false, detail: error instanceof Error ? error.message : String(error), fix: null };
  }
}

const checkRunner = (name: string, start: () => Promise<Runner>): Promise<Check> =>
  check(name, async () => {
    const runner = await start();
    await prove(runner).finally(() => runner.close());
    return runner.compiler;
  });

/** Each runner is tried for real: it must build a program and run it. */
export async function examineMachine(assets: RunnerAssets): Promise<Examination> {
  const [native, unprotected, wasm] = await Promise.all([
    checkRunner('native runner', () => nativeRunner(assets, true)),
    checkRunner('native runner with --no-sandbox', () => nativeRunner(assets, false)),
    checkRunner('wasm runner', () => wasmRunner(assets)),
  ]);
  return {
    system: `Node ${process.versions.node} on ${process.platform} ${process.arch}, ${plural(availableParallelism(), 'core')}`,
    checks: [native, unprotected, wasm],
    defaultRunner: native.ok ? 'native' : wasm.ok ? 'wasm' : null,
  };
}
