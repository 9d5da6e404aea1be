// The skills `scoring` and `total`. Both go by the words that the program accepted, rightly or not.
import { MIN_LENGTH, scoreOf, TOP_SCORE_LENGTH } from '../../../engine/score.ts';
import { plural } from '../../../engine/wording.ts';
import type { JudgedCase, JudgedWord } from '../evidence/verdicts.ts';
import { notSeen, type Showing } from './showing.ts';
import { type Count, countOf, NO_EVIDENCE, oneThatIs, tally } from './tally.ts';

const sumOf = (numbers: readonly number[]): number => numbers.reduce((sum, each) => sum + each, 0);
const dueScore = ({ testWord }: JudgedWord): number => scoreOf(testWord.word.length);

/** Each length in the table of scores counts the same, however many words have it. */
export function scoringSkill(cases: readonly JudgedCase[]): Showing {
  const rates: number[] = [];
  for (let length = MIN_LENGTH; length <= TOP_SCORE_LENGTH; length++) {
    const isScored = ({ accepted, score, testWord }: JudgedWord): boolean =>
      accepted && score !== undefined && Math.min(testWord.word.length, TOP_SCORE_LENGTH) === length;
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

const hasRightScore = (verdict: JudgedWord): boolean => verdict.score === dueScore(verdict);

function totalAddsUp({ total, lines, verdicts, isWhole, testCase }: JudgedCase): Count {
  if (total === undefined) return isWhole ? oneThatIs(false) : NO_EVIDENCE;
  if (verdicts.length === 0) return NO_EVIDENCE;
  const sums = [
    sumOf(lines.filter(({ valid }) => valid).map(({ score }) => score)),
    // A score or a line may be wrong only in print.
    sumOf(verdicts.filter(({ accepted }) => accepted).map(dueScore)),
    testCase.result.totals.score,
  ];
  if (!sums.includes(total)) return oneThatIs(false);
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
