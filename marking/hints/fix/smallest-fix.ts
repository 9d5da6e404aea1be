// Looks for one small edit after which a program passes every case. Every bound here is a count, so the answer is the
// same each time.
import type { Case } from '../../cases/case.ts';
import type { DiagnosisId } from '../../diagnosis/diagnosis.ts';
import type { SmallEdit } from '../inspector.ts';
import { ampleSteps, sizeOf } from '../program-on-trial.ts';
import { sightingsIn } from '../watch.ts';
import { isAFix, type WatchedOnTrial } from './check-fix.ts';
import { type SharedProgram, sharedProgram } from './shared-program.ts';

/** How many edits go into each build. Most fixes are among the first, so the rest are seldom compiled. */
const EDITS_PER_BUILD = [256, 640];
/** How many are run before looking at those that passed. */
const EDITS_PER_ROUND = 64;
/** For all edits together. Where one case takes many steps, as with a dictionary, fewer edits are tried. */
const MOST_STEPS = 200_000_000;
const MOST_TRIED_ON_EVERY_CASE = 6;
/** Edits that are built by themselves: those that cannot share a program, and those that passed in it. */
const MOST_OWN_BUILDS = 4;
const MOST_CONFIRMATIONS = 4;

/** Starting a program costs more than a case of this many bytes, and a larger case rules out more edits. */
const HANDY_CASE_SIZE = 500;

export async function smallestFix(
  onTrial: WatchedOnTrial,
  diagnoses: readonly DiagnosisId[],
): Promise<SmallEdit | undefined> {
  const stages = stagesFor(onTrial);
  const first = stages[0]?.[0];
  if (!first) return undefined;

  const mostStepsOn = (testCase: Case): number => mostStepsForAnEdit(testCase, onTrial);
  const listed = onTrial.inspection.edits({ diagnoses, sightings: sightingsIn(onTrial.watch) });
  const edits = listed.slice(0, Math.ceil(MOST_STEPS / mostStepsOn(first)));
  const alone = edits.filter(({ needsOwnBuild }) => needsOwnBuild).slice(0, MOST_OWN_BUILDS);
  let confirmationsLeft = MOST_CONFIRMATIONS;

  for (const count of EDITS_PER_BUILD) {
    const inBuild = edits.splice(0, count);
    const shared = await sharedProgram(
      inBuild.filter(({ needsOwnBuild }) => !needsOwnBuild),
      onTrial,
      mostStepsOn,
    );
    while (inBuild.length > 0) {
      const round = inBuild.splice(0, EDITS_PER_ROUND);
      const passed = await passingEveryStage(round, shared, stages);
      for (const edit of round.filter((each) => passed.includes(each) || alone.includes(each))) {
        if (await isAFix(edit, onTrial)) return edit;
        if (!edit.needsOwnBuild && --confirmationsLeft === 0) return undefined;
      }
    }
  }
  return undefined;
}

/** One case that the program fails rules out most edits. Two more rule out most of those that fit it by chance. */
function stagesFor({ trials }: WatchedOnTrial): Case[][] {
  const isHandy = (testCase: Case): boolean => sizeOf(testCase) <= HANDY_CASE_SIZE;
  const failing = trials.filter(({ outcome }) => outcome !== 'match').map(({ testCase }) => testCase);
  const first = failing.findLast(isHandy) ?? failing[0];
  if (!first) return [];
  const others = trials.map(({ testCase }) => testCase).filter((testCase) => testCase !== first);
  const next = [...new Set([others.findLast(isHandy), others.at(-1)])].filter((testCase) => testCase !== undefined);
  return [[first], next, others.filter((testCase) => !next.includes(testCase))];
}

async function passingEveryStage(
  edits: readonly SmallEdit[],
  shared: SharedProgram,
  stages: readonly Case[][],
): Promise<readonly SmallEdit[]> {
  let passed = edits;
  for (const cases of stages) {
    const isLast = cases === stages.at(-1);
    passed = await shared.passing(isLast ? passed.slice(0, MOST_TRIED_ON_EVERY_CASE) : passed, cases);
  }
  return passed;
}

/** An edit that makes a program do many times its work is no fix. One that stopped early shows too little of that. */
function mostStepsForAnEdit(testCase: Case, { exam, watch }: WatchedOnTrial): number {
  const watched = watch.trials.find((trial) => trial.testCase === testCase);
  const stepsTaken = watched && !watched.wasStopped ? watched.steps : 0;
  return Math.ceil(Math.max(ampleSteps(exam, testCase) / 10, 4 * stepsTaken));
}
