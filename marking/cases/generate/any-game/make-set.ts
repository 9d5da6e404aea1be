// Cases for any game but the exam's. Each planned case is made a few times and the best is kept. More are then added
// for whatever is still untested.
import { GraderError } from '../../../../engine/grader-error.ts';
import type { Random } from '../../../../engine/index.ts';
import { plural } from '../../../../engine/wording.ts';
import { mistakesOf } from '../../../mistakes/known-mistakes.ts';
import { wordsIn } from '../../../mistakes/scope.ts';
import { possibleMistakes } from '../../audit/audit.ts';
import { checklistOf } from '../../audit/checklist.ts';
import { itemKey } from '../../audit/exam-checklist.ts';
import { fewestCases } from '../../audit/fewest-cases.ts';
import { isMistake, type Objective, objectivesMetBy } from '../../audit/objectives.ts';
import type { Case, Exercise } from '../../case.ts';
import { wordsOnLines } from '../english-words.ts';
import { pick } from '../pick.ts';
import type { CasePlan } from './case-plan.ts';
import { plannedCase } from './planned-case.ts';
import { pruned } from './prune.ts';
import { setPlan, usualFirst } from './set-plan.ts';
import { vocabularyOf } from './vocabulary.ts';
import type { Materials } from './write-word.ts';

const USUAL_CASES = 25;
const FEW_CASES = 12;
const TRIES_PER_PLAN = 5;
/** The search for what is untested ends after this many cases in a row that add nothing. */
const MOST_FRUITLESS_TRIES = 40;

function objectivesOf(exercise: Exercise): Set<Objective> {
  const items = Object.entries(checklistOf(exercise)).flatMap(([topic, all]) =>
    all.map((item) => itemKey(topic, item)),
  );
  return new Set([...possibleMistakes({}, exercise), ...items]);
}

const isAbout = ({ about }: CasePlan, objective: Objective): boolean =>
  isMistake(objective) && about.some((id) => id === objective.id);

interface Candidate {
  readonly testCase: Case;
  /** The open objectives that it meets. */
  readonly meets: readonly Objective[];
}

/** One case for each plan that the game and its dictionary allow, and then the fewest that test the rest. */
function chooseCases(plans: readonly CasePlan[], materials: Materials): Case[] {
  const { exercise, scope, random } = materials;
  const open = objectivesOf(exercise);
  const usual = usualFirst(scope);

  function candidateFor(plan: CasePlan, atAnySize: boolean): Candidate | undefined {
    const sizes = plan.sizes ?? usual;
    const size = atAnySize ? pick(sizes, random) : sizes[0];
    const testCase = size && plannedCase(plan, size, materials);
    return testCase && { testCase, meets: [...objectivesMetBy(testCase)].filter((objective) => open.has(objective)) };
  }

  function bestFor(plan: CasePlan): Candidate | undefined {
    const wanted = [...open].filter((objective) => isAbout(plan, objective));
    const worthOf = ({ meets }: Candidate): number => meets.filter((objective) => wanted.includes(objective)).length;
    let best: Candidate | undefined;
    for (let tried = 0; tried < TRIES_PER_PLAN && !(best && worthOf(best) === wanted.length); tried++) {
      const candidate = candidateFor(plan, false);
      if (candidate && (!best || worthOf(candidate) > worthOf(best))) best = candidate;
    }
    return best;
  }

  function keep(candidate: Candidate, cases: Case[]): void {
    cases.push(candidate.testCase);
    for (const objective of candidate.meets) open.delete(objective);
  }

  const planned: Case[] = [];
  for (const plan of plans) {
    const best = bestFor(plan);
    if (best) keep(best, planned);
  }

  const further: Case[] = [];
  for (let fruitless = 0; open.size > 0 && fruitless < MOST_FRUITLESS_TRIES; fruitless++) {
    const objective = pick([...open], random) ?? '';
    const suited = plans.filter((plan) => isAbout(plan, objective));
    const plan = pick(suited.length > 0 ? suited : plans, random);
    const candidate = plan && candidateFor(plan, fruitless % 2 === 1);
    if (!candidate || candidate.meets.length === 0) continue;
    keep(candidate, further);
    fruitless = 0;
  }
  if (further.length === 0) return planned;
  return [...planned, ...fewestCases(planned, further, true)];
}

/** A second case of a name has a number after it. */
function namedApart(cases: readonly Case[]): Case[] {
  return cases.map((testCase, index) => {
    const earlier = cases.slice(0, index).filter(({ name }) => name === testCase.name).length;
    return earlier === 0 ? testCase : { ...testCase, name: `${testCase.name}-${earlier + 1}` };
  });
}

function noValidWord({ course: { game } }: Exercise): GraderError {
  const word = `word of ${plural(game.minLength, 'letter')} or more`;
  const needs = game.board.repeatedLetters ? '' : ' without a repeated letter';
  const cause =
    game.dictionary === undefined
      ? `no ${word} fits on a board${needs}`
      : `${game.dictionary} has no ${word} that fits on a board${needs} and is fit to show to students`;
  return new GraderError('bad-input', `No cases can be made: ${cause}.`);
}

/** `englishWords` has one word per line. The cases are not numbered. */
export function casesForAnyGame(exercise: Exercise, englishWords: string, random: Random): Case[] {
  const mistakes = mistakesOf(exercise);
  const { scope } = mistakes;
  if (scope.validLengths.length === 0) throw noValidWord(exercise);
  const english = vocabularyOf(wordsOnLines(englishWords), scope.game.qIsQu);
  const vocabulary = exercise.dictionary ? vocabularyOf(wordsIn(exercise.dictionary), scope.game.qIsQu) : english;

  const cases = chooseCases(setPlan(mistakes), { exercise, scope, vocabulary, english, random });
  if (!cases.some(({ result }) => result.totals.valid > 0)) throw noValidWord(exercise);
  return namedApart(pruned(cases, objectivesOf(exercise), scope.task === 'both' ? FEW_CASES : USUAL_CASES));
}
