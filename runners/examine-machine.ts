import { availableParallelism } from 'node:os';
import { defaultLimits } from '../assignment/limits.ts';
import { messageOf } from '../engine/grader-error.ts';
import { plural } from '../engine/wording.ts';
import type { Examination, RunnerStatus } from '../marking/examination.ts';
import type { Runner, RunnerName } from '../marking/runner.ts';
import type { RunnerAssets } from './assets.ts';
import { nativeRunner } from './native/native-runner.ts';
import { RunnerUnavailable } from './runner-unavailable.ts';
import { wasmRunner } from './wasm/wasm-runner.ts';

/** Each runner is tried for real: it must build a program and run it. */
export async function examineMachine(assets: RunnerAssets): Promise<Examination> {
  const [native, unsandboxed, wasm] = await Promise.all([
    statusOf('native runner', () => nativeRunner(assets, true)),
    statusOf('native runner with --no-sandbox', () => nativeRunner(assets, false)),
    statusOf('wasm runner', () => wasmRunner(assets)),
  ]);
  const cores = plural(availableParallelism(), 'core');
  return {
    system: `Node ${process.versions.node} on ${process.platform} ${process.arch}, ${cores}`,
    checks: [native, unsandboxed, wasm],
    defaultRunner: defaultRunnerOf(native, wasm),
  };
}

async function statusOf(name: string, start: () => Promise<Runner>): Promise<RunnerStatus> {
  try {
    const runner = await start();
    await runner.prove([], defaultLimits).finally(() => runner.close());
    return { name, ok: true, detail: runner.compiler, fix: null };
  } catch (error) {
    if (error instanceof RunnerUnavailable) return { name, ok: false, detail: error.reason, fix: error.fix ?? null };
    return { name, ok: false, detail: messageOf(error), fix: null };
  }
}

function defaultRunnerOf(native: RunnerStatus, wasm: RunnerStatus): RunnerName | null {
  if (native.ok) return 'native';
  return wasm.ok ? 'wasm' : null;
}
