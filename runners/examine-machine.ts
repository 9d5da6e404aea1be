import { availableParallelism } from 'node:os';
import { type LanguageId, languageIds } from '../assignment/course.ts';
import { languages } from '../assignment/languages.ts';
import { limitsWith } from '../assignment/limits.ts';
import { resolveCourse } from '../assignment/resolve-course.ts';
import { messageOf } from '../engine/grader-error.ts';
import { plural } from '../engine/wording.ts';
import type { Examination, LanguageStatus, RunnerStatus } from '../marking/examination.ts';
import { examSetup, type Runner, type RunnerName, type RunnerSetup } from '../marking/runner.ts';
import type { RunnerAssets } from './assets.ts';
import { nativeRunner } from './native/native-runner.ts';
import { RunnerUnavailable } from './runner-unavailable.ts';
import { wasmRunner } from './wasm/wasm-runner.ts';

/** Each runner is tried for real: it must build a program and run it. */
export async function examineMachine(assets: RunnerAssets): Promise<Examination> {
  const nativeOnly = languageIds.filter((id) => id !== 'c');
  const [native, unsandboxed, wasm, ...others] = await Promise.all([
    statusOf('native runner', () => nativeRunner(assets, true)),
    statusOf('native runner with --no-sandbox', () => nativeRunner(assets, false)),
    statusOf('wasm runner', () => wasmRunner(assets)),
    ...nativeOnly.map((id) => statusOfLanguage(id, assets)),
  ]);
  const forC = !native.ok && wasm.ok ? wasm : native;
  const cores = plural(availableParallelism(), 'core');
  return {
    system: `Node ${process.versions.node} on ${process.platform} ${process.arch}, ${cores}`,
    checks: [native, unsandboxed, wasm],
    languages: [{ id: 'c', ...forC, name: languages.c.name }, ...others],
    defaultRunner: defaultRunnerOf(native, wasm),
  };
}

async function statusOfLanguage(id: LanguageId, assets: RunnerAssets): Promise<LanguageStatus> {
  const setup: RunnerSetup = { course: resolveCourse({ program: { language: id } }) };
  return { id, ...(await statusOf(languages[id].name, (given) => nativeRunner(assets, true, given), setup)) };
}

async function statusOf(
  name: string,
  start: (setup: RunnerSetup) => Promise<Runner>,
  setup: RunnerSetup = examSetup,
): Promise<RunnerStatus> {
  try {
    const runner = await start(setup);
    await runner.prove([], limitsWith({}, setup.course)).finally(() => runner.close());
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
