import { mistakesOf } from '../../mistakes/known-mistakes.ts';
import { areCompatible, behaviourWith, type Mistake } from '../../mistakes/mistake.ts';
import {
  type CaseEvidence,
  exerciseOf,
  isRejection,
  notExplainedBy,
  printsLowerCase,
  type WrongVerdict,
} from './evidence.ts';
import { combinations, type Explanation, simplestExplanations } from './explanations.ts';
import { FitTester } from './fit-tester.ts';

/** A worst form fits loosely, so it is believed only on the evidence of this many different words. */
const fewestWordsForWorstForm = 3;

/** Of the valid words that a mistake rejects, the program must reject one in this many. */
const rejectionsPerOneSeen = 3;

/** Whether a mistake could be among the causes, judged by what it does alone. */
function isPlausible(mistake: Mistake, evidence: readonly CaseEvidence[], rejectsWrongly: boolean): boolean {
  // The wrong verdicts that the mistake would give, and how many of them the program gave.
  const acceptances = { predicted: 0, seen: 0 };
  const rejections = { predicted: 0, seen: 0 };
  for (const { models, accepted } of evidence) {
    for (const index of models.misjudgedBy(mistake)) {
      const tally = models.valid[index] ? rejections : acceptances;
      tally.predicted++;
      if (accepted[index] !== models.valid[index]) tally.seen++;
    }
  }
  if (acceptances.seen + rejections.seen === 0) return false;
  // A word let through by one mistake is often stopped by another. The reverse is rare.
  if (rejections.seen * rejectionsPerOneSeen < rejections.predicted) return false;
  return rejectsWrongly || acceptances.seen === acceptances.predicted;
}

/** The mistakes worth combining. Leaving out the others keeps the search small. */
function candidatesFor(evidence: readonly CaseEvidence[], wrong: readonly WrongVerdict[]): Mistake[] {
  const rejectsWrongly = wrong.some(isRejection);
  // Lower-case letters pass for letters that are off the board, which hides what either mistake does alone.
  const mayBeHidden: Mistake['id'][] = printsLowerCase(evidence) ? ['letter-case', 'off-board-letter'] : [];
  const { verdictMistakes, lookAlikes } = mistakesOf(exerciseOf(evidence));
  return [...verdictMistakes, ...lookAlikes].filter(
    (mistake) => mayBeHidden.includes(mistake.id) || isPlausible(mistake, evidence, rejectsWrongly),
  );
}

/** A worst form that fits, alone or else beside one exact mistake. */
function looseExplanations(
  candidates: readonly Mistake[],
  evidence: readonly CaseEvidence[],
  wrong: readonly WrongVerdict[],
): Explanation[] {
  const exercise = exerciseOf(evidence);
  const tester = new FitTester(evidence);
  function fitsBeside(form: Mistake, others: Explanation): boolean {
    if (others.some((other) => other.id === form.id || !areCompatible(form, other))) return false;
    if (!tester.fits(behaviourWith(others, exercise), behaviourWith([...others, form], exercise))) return false;
    const wordsThatNeedIt = new Set(notExplainedBy(others, wrong).map(({ word }) => word));
    return wordsThatNeedIt.size >= fewestWordsForWorstForm;
  }

  const named = candidates.filter(({ id }) => id !== 'unexplained');
  const { worstForms } = mistakesOf(exercise);
  // Wrapping and an unchecked last step are loose adjacency too, so that is the last resort.
  const firstResort = worstForms.filter(({ id }) => id !== 'loose-adjacency');
  const lastResort = worstForms.filter(({ id }) => id === 'loose-adjacency');
  for (const forms of [firstResort, lastResort]) {
    for (const otherCount of [0, 1]) {
      const found = [...combinations(named, otherCount)].flatMap((others) =>
        forms.filter((form) => fitsBeside(form, others)).map((form) => [...others, form]),
      );
      if (found.length > 0) return found;
    }
  }
  return [];
}

/** The simplest sets of mistakes that give exactly the program's verdicts or, failing that, that fit them loosely. */
export function explainVerdicts(evidence: readonly CaseEvidence[], wrong: readonly WrongVerdict[]): Explanation[] {
  const candidates = candidatesFor(evidence, wrong);
  const exercise = exerciseOf(evidence);
  const tester = new FitTester(evidence);
  const exact = simplestExplanations(candidates, (mistakes) => tester.fits(behaviourWith(mistakes, exercise)));
  return exact.length > 0 ? exact : looseExplanations(candidates, evidence, wrong);
}
