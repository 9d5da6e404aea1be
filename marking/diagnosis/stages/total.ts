import { pointsFor } from '../../../engine/rules.ts';
import { mistakesOf } from '../../mistakes/known-mistakes.ts';
import { sumOfScores } from '../../mistakes/model/behaviour.ts';
import { isWorthOf } from '../../output/unprinted-scores.ts';
import type { Diagnosis } from '../diagnosis.ts';
import { hasOneTotal, type Output } from '../outputs.ts';
import { sharedMistakes } from '../search/explanations.ts';
import { exampleOn } from '../wording/example.ts';
import { totalLine, wordingOf } from '../wording/report-lines.ts';
import { diagnosisOf } from '../wording/sentences.ts';

/** What the accepted words are worth, whatever scores were printed for them. */
const sumByTheTable = ({ testCase, verdicts }: Output): number =>
  verdicts.reduce(
    (total, { word, valid }) => total + (valid ? pointsFor(word.length, testCase.exercise.course.game) : 0),
    0,
  );

const printsScores = ({ testCase }: Output): boolean => wordingOf(testCase).valid.includes('{score}');

/** A total is not blamed for following wrong verdicts or wrong scores. */
function hasWrongTotal({ testCase, total, verdicts }: Output): boolean {
  if (total === testCase.result.totals.score || total === sumOfScores(verdicts)) return false;
  const acceptedWords = verdicts.filter(({ valid }) => valid).map(({ word }) => word);
  return !isWorthOf(total, acceptedWords, testCase.exercise.course);
}

export function diagnoseTotal(outputs: readonly Output[]): Diagnosis[] {
  const totalled = outputs.filter(hasOneTotal);
  const wrong = totalled.find(hasWrongTotal);
  if (!wrong) return [];

  const fitting = mistakesOf(wrong.testCase.exercise).totalMistakes.filter(({ change }) =>
    totalled.every(({ verdicts, total }) => change.total?.(verdicts) === total),
  );
  const [shared] = sharedMistakes(fitting.map((mistake) => [mistake]));

  const printedSum = sumOfScores(wrong.verdicts);
  const sum = Number.isNaN(printedSum) ? sumByTheTable(wrong) : printedSum;
  const wording = wordingOf(wrong.testCase);
  const example = exampleOn(wrong.testCase, totalLine(sum, wording), totalLine(wrong.total, wording));
  if (printsScores(wrong)) {
    const instance = `it printed ${wrong.total} where its scores add up to ${sum}`;
    return [diagnosisOf({ id: 'total', does: shared?.does, instance, example })];
  }
  const does = shared?.does ?? 'gives words the wrong points, or adds them up wrongly';
  const instance = `it printed ${wrong.total} where the words that it accepted are worth ${sum}`;
  return [diagnosisOf({ id: 'total', does, instance, example })];
}
