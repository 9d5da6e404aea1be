import type { Case } from '../cases/case.ts';
import { type Comparison, longestForm } from '../output/compare-output.ts';
import type { Ending } from '../output/ending.ts';
import { answerOn, EXITED, isRightInSubstance } from './output/answer.ts';
import { gravestDifferences } from './output/differences.ts';

/** The words may come in any order, and in any letter case. */
export function compareFoundWords(testCase: Case, printed: Uint8Array, ending: Ending = EXITED): Comparison {
  const isExact = Buffer.compare(printed, testCase.report) === 0;
  if (isExact) return { outcome: ending.kind === 'exited' ? 'match' : ending.kind, differences: [] };
  const answer = answerOn(testCase, { printed, ending });
  const differences = gravestDifferences(answer);
  if (ending.kind !== 'exited') return { outcome: ending.kind, differences };
  if (!isRightInSubstance(answer) || printed.length > longestForm(testCase.report)) {
    return { outcome: 'wrong', differences };
  }
  return { outcome: differences.length === 0 ? 'match' : 'form', differences };
}
