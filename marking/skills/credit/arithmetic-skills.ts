// The skills `scoring` and `total`. Both go by the words that the program accepted, rightly or not.
import type { Game } from '../../../assignment/course.ts';
import { plural } from '../../../engine/wording.ts';
import { lastEntryOf } from '../../mistakes/score-mistakes.ts';
import { isWorthOf } from '../../output/unprinted-scores.ts';
import type { JudgedCase, JudgedWord } from '../evidence/verdicts.ts';
import { notSeen, type Showing } from './showing.ts';
import { type Count, countOf, NO_EVIDENCE, oneThatIs, tally } from './tally.ts';

const sumOf = (numbers: readonly number[]): number => numbers.reduce((sum, each) => sum + each, 0);

/** Each length in the table of scores counts the same, however many words have it. */
export function scoringSkill(cases: readonly JudgedCase[], game: Game): Showing {
  const lastEntry = lastEntryOf({ game });
  const entryOf = ({ testWord }: JudgedWord): number => Math.min(testWord.word.length, lastEntry);
  const entries = new Set(cases.flatMap(({ verdicts }) => verdicts.map(entryOf)));
  const rates: number[] = [];
  for (const length of [...entries].filter((entry) => entry >= game.minLength).sort((a, b) => a - b)) {
    const isScored = (verdict: JudgedWord): boolean =>
      verdict.accepted && verdict.score !== undefined && entryOf(verdict) === length;
    const scores = tally(cases, ({ verdicts }) => countOf(verdicts.filter(isScored), hasRightScore));
    if (scores.seen > 0) rates.push(scores.wrong === 0 ? 1 : scores.rate);
  }
  if (rates.length === 0) return notSeen('the program prints no word as valid');
  const printsScore = cases.some(({ lines }) => lines.some(({ valid, score }) => valid && !Number.isNaN(score)));
  if (!printsScore) return { seen: rates.length, rate: 0, fault: 'prints no score that the grader can read' };
  const wrong = rates.filter((rate) => rate < 1).length;
  const fault = wrong > 0 ? `gives wrong scores to ${wrong} of ${plural(rates.length, 'length')} of word` : '';
  return { seen: rates.length, rate: sumOf(rates) / rates.length, fault };
}

const hasRightScore = (verdict: JudgedWord): boolean => verdict.score === verdict.testWord.points;

function totalAddsUp({ total, lines, verdicts, isWhole, testCase }: JudgedCase): Count {
  if (total === undefined) return isWhole ? oneThatIs(false) : NO_EVIDENCE;
  if (verdicts.length === 0) return NO_EVIDENCE;
  const printedSum = sumOf(lines.filter(({ valid }) => valid).map(({ score }) => score));
  const acceptedWords = verdicts.filter(({ accepted }) => accepted).map(({ testWord }) => testWord.word);
  // A score or a line may be wrong only in print.
  const isDue = total === testCase.result.totals.score || isWorthOf(total, acceptedWords, testCase.exercise.course);
  if (total !== printedSum && !isDue) return oneThatIs(false);
  return total === 0 ? NO_EVIDENCE : oneThatIs(true);
}

export function totalSkill(cases: readonly JudgedCase[]): Showing {
  const { seen, wrong, rate, inHowMany } = tally(cases, totalAddsUp);
  const printsTotal = cases.some(({ total }) => total !== undefined);
  if (seen === 0)
    return notSeen(
      printsTotal ? 'the program has no scores to add up' : 'the program crashed or was stopped before the total',
    );
  if (!printsTotal) return { seen, rate, fault: 'does not print the total' };
  return { seen, rate, fault: wrong > 0 ? `gets the total wrong ${inHowMany}` : '' };
}
