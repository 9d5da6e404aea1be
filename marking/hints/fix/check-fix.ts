// Whether an edit is a fix. It is made in the student's own text, which is built and run just as it is for a mark.
import { buildProgram } from '../../build-program.ts';
import type { Case } from '../../cases/case.ts';
import type { SourceFiles } from '../../runner.ts';
import type { Inspection, SmallEdit } from '../inspector.ts';
import { type ProgramOnTrial, passes, runEach } from '../program-on-trial.ts';
import { sightingsIn, type Watch, watch, watchIfInDoubt } from '../watch.ts';

export interface WatchedOnTrial extends ProgramOnTrial {
  readonly watch: Watch;
  freshCases(): readonly Case[];
}

export async function isAFix(edit: SmallEdit, onTrial: WatchedOnTrial): Promise<boolean> {
  const files = edit.apply();
  // An edit that has not been run yet may hang, and would then take its whole time on every case.
  const failing = onTrial.trials.find(({ outcome }) => outcome !== 'match');
  const first = edit.needsOwnBuild ? failing?.testCase : undefined;
  if (!(await passesAllAndFresh(files, onTrial, first))) return false;
  const isAboutMemory = edit.isAboutMemory || misuses(onTrial.watch) > 0;
  const inspection = await onTrial.runner.inspector?.inspect(files);
  if (!inspection) return false;
  return isAboutMemory ? misusesLess(inspection, onTrial) : leansOnNothingUnset(inspection, onTrial);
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

/** How many lines misuse memory. */
function misuses(seen: Watch): number {
  const sightings = sightingsIn(seen).filter(({ what }) => what === 'bad-access' || what === 'unset');
  return new Set(sightings.map(({ line }) => line)).size;
}

/** Any edit moves things in memory, which can hide a fault for now. The watched build is not fooled. */
async function misusesLess(inspection: Inspection, onTrial: WatchedOnTrial): Promise<boolean> {
  const after = await watch({ ...onTrial, inspection });
  if (after.trials.length === 0 || !after.trials.every(passes)) return false;
  const wasWrongWhenWatched = !onTrial.watch.trials.every(passes);
  return wasWrongWhenWatched ? misuses(after) <= misuses(onTrial.watch) : misuses(after) < misuses(onTrial.watch);
}

/** An edit that moves or removes a first value can pass only because unset variables start as 0 here. */
async function leansOnNothingUnset(inspection: Inspection, onTrial: WatchedOnTrial): Promise<boolean> {
  const trials = onTrial.trials.map(({ testCase }) => ({ testCase, outcome: 'match' as const }));
  const { unset } = await watchIfInDoubt({ ...onTrial, inspection, trials });
  return unset.length === 0;
}
