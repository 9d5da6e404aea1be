// Whether an edit is a fix. It is made in the student's own text, which is built and run just as it is for a mark.
import { buildProgram } from '../../build-program.ts';
import type { Case } from '../../cases/case.ts';
import type { SourceFiles } from '../../runner.ts';
import type { SmallEdit } from '../inspector.ts';
import { type ProgramOnTrial, passes, runEach } from '../program-on-trial.ts';
import { sightingsIn, type Watch, type WatchedTrial, watch } from '../watch.ts';

export interface WatchedOnTrial extends ProgramOnTrial {
  readonly watch: Watch;
  freshCases(): readonly Case[];
}

export async function isAFix(edit: SmallEdit, onTrial: WatchedOnTrial): Promise<boolean> {
  const files = edit.apply();
  // An edit that has not been run yet may hang, and would then take its whole time on every case.
  const failing = onTrial.trials.find(({ outcome }) => outcome !== 'match');
  const first = edit.needsOwnBuild ? failing?.testCase : undefined;
  return (await passesAllAndFresh(files, onTrial, first)) && passesWithoutLuck(files, onTrial);
}

export async function passesAllAndFresh(files: SourceFiles, onTrial: WatchedOnTrial, first?: Case): Promise<boolean> {
  const built = await buildProgram(onTrial.runner, files, onTrial.exam.settings);
  if (!built.ok) return false;
  const passesAll = async (cases: readonly Case[]): Promise<boolean> => {
    const runs = cases.map((testCase) => ({ testCase }));
    return (await runEach(onTrial, built.program, runs)).every(passes);
  };

  if (first && !(await passesAll([first]))) return false;
  return passesAll([...onTrial.trials.map(({ testCase }) => testCase), ...onTrial.freshCases()]);
}

/** The places where a program leaves something to chance. */
function chancesIn(seen: Watch): number {
  const sightings = sightingsIn(seen).filter(({ what }) => what === 'bad-access' || what === 'unset');
  return new Set(sightings.map(({ line }) => line)).size;
}

const endsWithoutReturn = (trials: readonly WatchedTrial[]): boolean =>
  trials.some(({ sightings }) => sightings.some(({ what }) => what === 'no-return'));

/**
 * An edit can pass by luck: it moves things in memory, drops a first value that starts as 0 here anyway, or leaves a
 * result lying where `return` would have put it. The watched build is not fooled.
 */
async function passesWithoutLuck(files: SourceFiles, onTrial: WatchedOnTrial): Promise<boolean> {
  const before = onTrial.watch;
  const inspection = await onTrial.runner.inspector?.inspect(files);
  if (!inspection) return false;
  const trials = onTrial.trials.map(({ testCase }) => ({ testCase, outcome: 'match' as const }));
  const after = await watch({ ...onTrial, inspection, trials });
  if (after.trials.length === 0) return before.trials.length === 0;
  if (!after.trials.every((trial) => trial.wasStopped || passes(trial))) return false;

  const wasHarmless = endsWithoutReturn(before.trials.filter(({ outcome }) => outcome === 'match'));
  if (endsWithoutReturn(after.trials) && !wasHarmless) return false;
  // A program that passed while it was watched fails only through chance, so its fix must leave less to that.
  const failedByChance = chancesIn(before) > 0 && before.trials.every(passes);
  return failedByChance ? chancesIn(after) < chancesIn(before) : chancesIn(after) <= chancesIn(before);
}
