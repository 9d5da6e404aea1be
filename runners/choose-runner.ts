import { GraderError } from '../engine/grader-error.ts';
import type { Runner, RunnerName } from '../marking/runner.ts';
import type { RunnerAssets } from './assets.ts';
import { Lack } from './lack.ts';
import { nativeRunner } from './native/native-runner.ts';
import { wasmRunner } from './wasm/wasm-runner.ts';

/**
 * The runner asked for; otherwise native where it works, and wasm elsewhere.
 * `sandbox: false` lets the native runner go without bubblewrap. The wasm runner is a sandbox in itself.
 */
export async function chooseRunner(
  assets: RunnerAssets,
  options: { runner?: RunnerName; sandbox: boolean },
): Promise<Runner> {
  const starters = { native: () => nativeRunner(assets, options.sandbox), wasm: () => wasmRunner(assets) };
  const lacks: string[] = [];
  for (const name of options.runner === undefined ? (['native', 'wasm'] as const) : [options.runner]) {
    try {
      return await starters[name]();
    } catch (error) {
      if (!(error instanceof Lack)) throw error;
      lacks.push(error.message);
    }
  }
  const others = [
    options.runner === 'native' && '--runner wasm needs neither a compiler nor bubblewrap.',
    options.runner !== 'wasm' &&
      options.sandbox &&
      '--no-sandbox runs programs unprotected: use it only on a machine that you can throw away.',
  ];
  throw new GraderError(
    'no-runner',
    ["Students' programs cannot be run here.", ...lacks, ...others.filter(Boolean)].join('\n'),
  );
}
