// Looks for one small edit after which a program passes every case. Every bound here is a count, so the answer is the
// same each time.
import type { Case } from '../../cases/case.ts';
import type { DiagnosisId } from '../../diagnosis/diagnosis.ts';
import type { SmallEdit } from '../inspector.ts';
import { ampleSteps, sizeOf } from '../program-on-trial.ts';
import { sightingsIn } from '../watch.ts';
import { isAFix, type WatchedOnTrial } from './check-fix.ts';
import { sharedProgram } from './shared-program.ts';

/** How many edits are run in each round, before looking at those that passed. Most fixes are among the first. */
const FIRST_BUILD = [64, 160];
const LATER_ROUND = 256;

/** For all edits together. Where one case takes many steps, as with a dictionary, fewer edits are tried. */
const MOST_STEPS = 200_000_000;
const MOST_TRIED_ON_EVERY_CASE = 8;
/** Edits that are built by themselves: those that cannot share a program, and those that passed in it. */
const MOST_OWN_BUILDS = 4;
const MOST_CONFIRMATIONS = 5;

/** Starting a program costs more than a case of this many bytes, and a larger case rules out more edits. */
const HANDY_CASE_SIZE = 500;

export async function smallestFix(
  onTrial: WatchedOnTrial,
  diagnoses: readonly DiagnosisId[],
): Promise<SmallEdit | undefined> {
  let confirmationsLeft = MOST_CONFIRMATIONS;
  for await (const edit of promisingEdits(onTrial, diagnoses)) {
    if (await isAFix(edit, onTrial)) return edit;
    if (!edit.needsOwnBuild && --confirmationsLeft === 0) break;
  }
  return undefined;
}

/** The likeliest first: the edits that pass some cases inside a shared program, and those that can only be tried alone. */
async function* promisingEdits(onTrial: WatchedOnTrial, diagnoses: readonly DiagnosisId[]): AsyncGenerator<SmallEdit> {
  const stages = stagesFor(onTrial);
  if (!stages) return;
  const mostStepsOn = (testCase: Case): number => mostStepsForAnEdit(testCase, onTrial);
  const listed = onTrial.inspection.edits({ diagnoses, sightings: sightingsIn(onTrial.watch) });
  const edits = listed.slice(0, Math.ceil(MOST_STEPS / mostStepsOn(stages.first)));
  const alone = edits.filter(({ needsOwnBuild }) => needsOwnBuild).slice(0, MOST_OWN_BUILDS);
  let hasFittedByChance = false;

  for (const sizes of buildsFor(diagnoses)) {
    const rounds = sizes.map((size) => edits.splice(0, size));
    const sharing = rounds.flat().filter(({ needsOwnBuild }) => !needsOwnBuild);
    const { passing } = await sharedProgram(sharing, onTrial, mostStepsOn, stages.first);
    for (const round of rounds) {
      const passed = (await passing(await passing(round, [stages.first]), stages.next)).slice(
        0,
        MOST_TRIED_ON_EVERY_CASE,
      );
      for (const edit of round) {
        if (alone.includes(edit)) yield edit;
        if (!passed.includes(edit)) continue;
        // The first to get this far is usually the fix. Once one was not, the others are tried on every case first.
        if (hasFittedByChance && (await passing([edit], stages.rest)).length === 0) continue;
        yield edit;
        hasFittedByChance = true;
      }
    }
  }
}

/** The search goes furthest where nothing else explains the output. One edit seldom mends two known mistakes. */
function buildsFor(diagnoses: readonly DiagnosisId[]): number[][] {
  const named = diagnoses.filter((id) => !['unexplained', 'crash', 'timeout', 'output-limit'].includes(id));
  if (named.length === 0) return [FIRST_BUILD, [LATER_ROUND, LATER_ROUND, LATER_ROUND]];
  return named.length === 1 ? [FIRST_BUILD, [LATER_ROUND]] : [FIRST_BUILD];
}

/** One case that the program fails rules out most edits. Two more rule out most of those that fit it by chance. */
function stagesFor({ trials }: WatchedOnTrial): { first: Case; next: Case[]; rest: Case[] } | undefined {
  const isHandy = (testCase: Case): boolean => sizeOf(testCase) <= HANDY_CASE_SIZE;
  const failing = trials.filter(({ outcome }) => outcome !== 'match').map(({ testCase }) => testCase);
  const first = failing.findLast(isHandy) ?? failing[0];
  if (!first) return undefined;
  const others = trials.map(({ testCase }) => testCase).filter((testCase) => testCase !== first);
  const next = others.filter(isHandy).slice(-2);
  return { first, next, rest: others.filter((testCase) => !next.includes(testCase)) };
}

/** An edit that makes a program do many times its work is no fix. One that stopped early shows too little of that. */
function mostStepsForAnEdit(testCase: Case, { exam, watch }: WatchedOnTrial): number {
  const watched = watch.trials.find((trial) => trial.testCase === testCase);
  const stepsTaken = watched && !watched.wasStopped ? watched.steps : 0;
  return Math.ceil(Math.max(ampleSteps(exam, testCase) / 10, 4 * stepsTaken));
}
