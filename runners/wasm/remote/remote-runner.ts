import type { Runner, RunnerSetup } from '../../../marking/runner.ts';
import type { RunnerAssets } from '../../assets.ts';
import { RunnerUnavailable } from '../../runner-unavailable.ts';
import { runnerOnWorkers } from '../runner-on-workers.ts';
import { type Ask, remoteWorkers } from './remote-workers.ts';
import { whyNotThisLanguage } from './why-not-in-the-cloud.ts';

/**
 * The wasm runner, with every compile and every run done by the runner function. `ask` is called once at a time, and
 * the same task is always the same request. What it throws passes through.
 */
export async function remoteRunner(assets: RunnerAssets, setup: RunnerSetup, ask: Ask): Promise<Runner> {
  const refusal = whyNotThisLanguage(setup);
  if (refusal !== undefined) throw new RunnerUnavailable(refusal);
  return runnerOnWorkers(remoteWorkers(ask), assets, setup);
}
