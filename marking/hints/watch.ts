// Runs a watched build of the program on some cases, to see where it goes wrong, and whether it leans on chance.
import type { Case } from '../cases/case.ts';
import { groupBy } from '../names.ts';
import type { Attempt } from '../output/ending.ts';
import type { Program } from '../runner.ts';
import { garbageChoices, NO_CHOICE, type Sighting, type Watched, type WatchedProgram } from './inspector.ts';
import {
  ampleSteps,
  compileRewritten,
  type MarkedTrial,
  type ProgramOnTrial,
  passes,
  runEach,
} from './program-on-trial.ts';

/** One case, as it was marked and as it went when watched, with every unset variable at 0. */
export type WatchedTrial = MarkedTrial & Watched & Attempt;

export interface Watch {
  readonly trials: readonly WatchedTrial[];
  /** The unset variables that the output depends on. */
  readonly unset: readonly Sighting[];
}

export const sightingsIn = ({ trials, unset }: Watch): Sighting[] => [
  ...trials.flatMap(({ sightings }) => sightings),
  ...unset,
];

const nothingSeen: Watch = { trials: [], unset: [] };

const MOST_CASES = 30;
/** Each run then reads the whole dictionary. */
const MOST_CASES_WITH_DICTIONARY = 3;
const MOST_CASES_OF_EACH_BAD_ENDING = 2;
const MOST_VARIABLES_TRIED = 60;

const SEVERAL_UNSET: Sighting = {
  what: 'unset',
  line: null,
  message: 'Some variables are used before they are given values. The output depends on whatever was in memory.',
};

/** The smallest of each outcome, and those that failed first. */
function casesToWatch({ trials, exam }: ProgramOnTrial): MarkedTrial[] {
  const most = exam.dictionary === undefined ? MOST_CASES : MOST_CASES_WITH_DICTIONARY;
  const chosen = [...groupBy(trials, ({ outcome }) => outcome)].flatMap(([outcome, some]) => {
    const ended = ['match', 'form', 'wrong'].includes(outcome);
    return some.slice(0, ended ? most : MOST_CASES_OF_EACH_BAD_ENDING);
  });
  return chosen.sort((a, b) => Number(a.outcome === 'match') - Number(b.outcome === 'match'));
}

const runsOn = ({ exam }: ProgramOnTrial, testCase: Case, choices: readonly number[]) =>
  choices.map((choice) => ({ testCase, probe: { choice, mostSteps: ampleSteps(exam, testCase) } }));

/** Most programs pass every case, even with garbage in their unset variables. Showing that needs no watching. */
export async function watchIfInDoubt(onTrial: ProgramOnTrial): Promise<Watch> {
  if (onTrial.trials.some(({ outcome }) => outcome !== 'match')) return watch(onTrial);
  const withGarbage = onTrial.inspection.withGarbage();
  const built = withGarbage && (await compileRewritten(onTrial, withGarbage));
  if (!built?.ok) return nothingSeen;
  const runs = casesToWatch(onTrial).flatMap(({ testCase }) => runsOn(onTrial, testCase, garbageChoices()));
  const attempts = await runEach(onTrial, built.program, runs);
  return attempts.every(passes) ? nothingSeen : watch(onTrial);
}

/** Nothing is seen of a program that does not build once it is rewritten. */
export async function watch(onTrial: ProgramOnTrial): Promise<Watch> {
  const watched = onTrial.inspection.watched(onTrial.exam.settings.limits);
  const built = await compileRewritten(onTrial, watched);
  if (!built.ok) return nothingSeen;

  const cases = casesToWatch(onTrial);
  const choices = watched.unsetVariables.length > 0 ? [NO_CHOICE, ...garbageChoices()] : [NO_CHOICE];
  const runs = cases.flatMap((trial) => runsOn(onTrial, trial.testCase, choices).map((run) => ({ ...trial, ...run })));
  const attempts = (await runEach(onTrial, built.program, runs)).map((each) => ({
    ...each,
    ...watched.read(each.printed),
  }));

  const trials = attempts.filter(({ probe }) => probe.choice === NO_CHOICE);
  const changed = trials.find((trial) =>
    attempts.some((each) => each.testCase === trial.testCase && !isSameOutput(trial, each)),
  );
  return { trials, unset: changed ? await unsetBehind(changed, onTrial, watched, built.program) : [] };
}

/** Puts garbage into one variable at a time, to see which of them change the output on this case. */
async function unsetBehind(
  trial: WatchedTrial,
  onTrial: ProgramOnTrial,
  { unsetVariables, read }: WatchedProgram,
  program: Program,
): Promise<Sighting[]> {
  const variables = unsetVariables.slice(0, MOST_VARIABLES_TRIED);
  const choices = [NO_CHOICE, ...variables.flatMap((_, index) => garbageChoices(index))];
  const attempts = await runEach(onTrial, program, runsOn(onTrial, trial.testCase, choices));
  const changing = attempts
    .filter(({ printed }) => !isSameOutput(trial, read(printed)))
    .map(({ probe }) => probe.choice);
  // It prints something else each time, such as the time of day.
  if (changing.includes(NO_CHOICE)) return [];
  const unset = variables.filter((_, index) => garbageChoices(index).some((choice) => changing.includes(choice)));
  return unset.length > 0 ? unset : [SEVERAL_UNSET];
}

const wasCutShort = ({ wasStopped, sightings }: Watched): boolean =>
  wasStopped || sightings.some(({ what }) => what === 'died');

const isSameOutput = (a: Watched, b: Watched): boolean =>
  Buffer.compare(a.printed, b.printed) === 0 && wasCutShort(a) === wasCutShort(b);
