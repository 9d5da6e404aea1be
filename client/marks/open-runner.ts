import { warn } from '../../cli/print.ts';
import { GraderError } from '../../engine/grader-error.ts';
import type { Runner, RunnerName } from '../../marking/runner.ts';
import type { StoredRun } from '../../pipeline/mark/stored-run.ts';
import { chooseRunner } from '../../runners/choose-runner.ts';
import { prove } from '../../runners/compiling.ts';
import { runnerAssets } from '../assets.ts';
import type { Exam } from '../cases/read-exam.ts';

export interface RunnerOptions {
  readonly runner?: RunnerName;
  readonly sandbox: boolean;
}

/** A run stays with its runner unless told otherwise, and then every student changes over. */
export async function openRunner(options: RunnerOptions, exam: Exam, earlier?: StoredRun): Promise<Runner> {
  const used = earlier?.run.runner;
  const runner = await chooseRunner(runnerAssets(), { runner: options.runner ?? used, sandbox: options.sandbox }).catch(
    (error: Error) => {
      if (used === undefined || options.runner !== undefined) throw error;
      const other = used === 'native' ? 'wasm' : 'native';
      const advice = `This run was marked with the ${used} runner. To mark everyone again with the other, add --runner ${other}.`;
      throw new GraderError('bad-input', `${error.message}\n${advice}`);
    },
  );
  try {
    await prove(runner, exam.settings.flags, exam.settings.limits);
  } catch (error) {
    await runner.close();
    throw error;
  }

  const compilers = new Set(earlier?.records.flatMap(({ build }) => build?.compiler ?? []));
  compilers.delete(runner.compiler);
  if (used !== undefined && used !== runner.name) {
    warn(`warning: this run was marked with the ${used} runner. Everyone is marked again with the ${runner.name} one.`);
  } else if (compilers.size > 0) {
    warn(`warning: earlier results came from ${[...compilers].join(' and ')}. New ones come from ${runner.compiler}.`);
  }
  return runner;
}
