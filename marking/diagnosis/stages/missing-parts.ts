import type { Diagnosis } from '../diagnosis.ts';
import { hasBoardAndTotal, hasRightBoard, type Output } from '../outputs.ts';
import { exampleOn, firstDifference } from '../wording/example.ts';
import { totalLine } from '../wording/report-lines.ts';
import { unexplained } from '../wording/sentences.ts';

/** A board or a total that is missing or garbled. */
export function diagnoseMissingParts(outputs: readonly Output[]): Diagnosis[] {
  const lacking = outputs.find((output) => !hasBoardAndTotal(output));
  if (!lacking) return [];
  if (!hasRightBoard(lacking)) {
    return [unexplained(firstDifference(lacking), 'it did not print the board that it was given')];
  }
  const { testCase } = lacking;
  const example = exampleOn(testCase, totalLine(testCase.result.totals.score), null);
  return [unexplained(example, 'it did not end with one total')];
}
