import { GraderError } from '../engine/grader-error.ts';
import { examSetup, type Runner, type RunnerName, type RunnerSetup, runnerNames } from '../marking/runner.ts';
import type { RunnerAssets } from './assets.ts';
import { nativeRunner } from './native/native-runner.ts';
import { RunnerUnavailable, SandboxUnavailable } from './runner-unavailable.ts';
import { wasmRunner } from './wasm/wasm-runner.ts';

interface RunnerChoice {
  readonly runner?: RunnerName;
  /** False lets the native runner go without bubblewrap. The wasm runner is a sandbox in itself. */
  readonly sandbox: boolean;
}

/** The runner asked for; otherwise native where it works, and wasm elsewhere. */
export async function chooseRunner(
  assets: RunnerAssets,
  options: RunnerChoice,
  setup: RunnerSetup = examSetup,
): Promise<Runner> {
  const candidates = options.runner === undefined ? runnerNames : [options.runner];
  const refusals: RunnerUnavailable[] = [];
  for (const name of candidates) {
    try {
      return name === 'native' ? await nativeRunner(assets, options.sandbox, setup) : await wasmRunner(assets, setup);
    } catch (error) {
      if (!(error instanceof RunnerUnavailable)) throw error;
      refusals.push(error);
    }
  }
  const reasons = refusals.map(({ message }) => message);
  const lines = ["Students' programs cannot be run here.", ...reasons, ...otherChoices(options, setup, refusals)];
  throw new GraderError('no-runner', lines.join('\n'));
}

function otherChoices(
  { runner }: RunnerChoice,
  { course }: RunnerSetup,
  refusals: readonly RunnerUnavailable[],
): string[] {
  const choices: string[] = [];
  if (runner === 'native' && course.program.language === 'c')
    choices.push('--runner wasm needs neither a compiler nor bubblewrap.');
  if (refusals.some((refusal) => refusal instanceof SandboxUnavailable)) {
    choices.push('--no-sandbox runs programs unprotected: use it only on a machine that you can throw away.');
  }
  return choices;
}
