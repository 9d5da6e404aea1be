import { GraderError, messageOf } from '../../engine/grader-error.ts';
import { allOf } from '../../engine/wording.ts';
import type { Exam } from '../../marking/exam.ts';
import { type Runner, type RunnerName, type RunnerSetup, setupOf } from '../../marking/runner.ts';
import { recordsOf, type StoredMarking } from '../../pipeline/mark/stored/records.ts';
import { chooseRunner } from '../../runners/choose-runner.ts';
import { type Notice, warning } from '../../views/notice.ts';
import { runnerAssets } from '../assets.ts';
import type { MarkOptions } from '../options.ts';
import type { Reporter } from '../reporter.ts';

/** Starts a runner that has been shown to work with the exam's flags and limits. */
export type OpenRunner = (
  options: MarkOptions,
  exam: Exam,
  earlier: StoredMarking,
  reporter: Reporter,
) => Promise<Runner>;

/** A run stays with its runner unless told otherwise, and then every student changes over. */
export const openRunner: OpenRunner = async (options, exam, earlier, reporter) => {
  const runner = await provenFor(await startRunner(options, setupOf(exam), earlier.run?.record.runner), exam.settings);
  reporter.tell(...differencesFrom(earlier, runner));
  return runner;
};

/** Returns the runner if a correct program and the provided files work. Otherwise it closes it, and throws. */
export async function provenFor(runner: Runner, { flags, limits }: Exam['settings']): Promise<Runner> {
  try {
    await runner.prove(flags, limits);
    await runner.checkProvided(flags, limits);
    return runner;
  } catch (error) {
    await runner.close();
    throw error;
  }
}

export async function startRunner(
  { runner: asked, sandbox = true }: MarkOptions,
  setup: RunnerSetup,
  used: RunnerName | undefined,
): Promise<Runner> {
  try {
    return await chooseRunner(runnerAssets(), { runner: asked ?? used, sandbox }, setup);
  } catch (cause) {
    if (used === undefined || asked !== undefined) throw cause;
    if (used === 'native' && setup.course.program.language !== 'c') throw cause;
    const other = used === 'native' ? 'wasm' : 'native';
    const advice = `This run was marked with the ${used} runner. To mark everyone again with the other, add --runner ${other}.`;
    throw new GraderError('no-runner', `${messageOf(cause)}\n${advice}`, { cause });
  }
}

function differencesFrom(earlier: StoredMarking, runner: Runner): Notice[] {
  const used = earlier.run?.record.runner;
  if (used !== undefined && used !== runner.name) {
    return [
      warning(`this run was marked with the ${used} runner. Everyone is marked again with the ${runner.name} one.`),
    ];
  }
  const compilers = new Set(recordsOf(earlier).flatMap(({ build }) => build?.compiler ?? []));
  compilers.delete(runner.compiler);
  if (compilers.size === 0) return [];
  return [warning(`earlier results came from ${allOf([...compilers])}. New ones come from ${runner.compiler}.`)];
}
