import { scoreOf } from '../../../engine/index.ts';
import { totalMistakes } from '../../mistakes/known-mistakes.ts';
import { type ScoredWord, sumOfScores } from '../../mistakes/model/behaviour.ts';
import type { Diagnosis } from '../diagnosis.ts';
import { hasOneTotal, type Output } from '../outputs.ts';
import { sharedMistakes } from '../search/explanations.ts';
import { exampleOn } from '../wording/example.ts';
import { totalLine } from '../wording/report-lines.ts';
import { diagnosisOf } from '../wording/sentences.ts';

/** What the accepted words are worth, whatever scores were printed for them. */
const sumByTheTable = (verdicts: readonly ScoredWord[]): number =>
  verdicts.reduce((total, { word, valid }) => (valid ? total + scoreOf(word.length) : total), 0);

/** A total is not blamed for following wrong verdicts or wrong scores. */
const hasWrongTotal = ({ testCase, total, verdicts }: Output): boolean =>
  total !== testCase.result.totals.score && total !== sumOfScores(verdicts) && total !== sumByTheTable(verdicts);

export function diagnoseTotal(outputs: readonly Output[]): Diagnosis[] {
  const totalled = outputs.filter(hasOneTotal);
  const wrong = totalled.find(hasWrongTotal);
  if (!wrong) return [];

  const fitting = totalMistakes.filter(({ change }) =>
    totalled.every(({ verdicts, total }) => change.total?.(verdicts) === total),
  );
  const [shared] = sharedMistakes(fitting.map((mistake) => [mistake]));

  const printedSum = sumOfScores(wrong.verdicts);
  const sum = Number.isNaN(printedSum) ? sumByTheTable(wrong.verdicts) : printedSum;
  const instance = `it printed ${wrong.total} where its scores add up to ${sum}`;
  const example = exampleOn(wrong.testCase, totalLine(sum), totalLine(wrong.total));
  return [diagnosisOf({ id: 'total', does: shared?.does, instance, example })];
}
