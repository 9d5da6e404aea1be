import type { Case, PartName } from '../cases/case.ts';
import { type Comparison, compareOutput, type Outcome } from '../output/compare-output.ts';
import type { Ending } from '../output/ending.ts';
import { compareCalls } from '../presets/compare-calls.ts';
import { compareFoundWords } from '../solve/compare-found-words.ts';
import { partsOf, printedFor } from './parts.ts';

type Compare = (testCase: Case, printed: Uint8Array, ending?: Ending) => Comparison;

const comparers: Readonly<Record<PartName, Compare>> = {
  check: compareOutput,
  solve: compareFoundWords,
  calls: compareCalls,
};

/** A report is as good as its worst part. */
const worstFirst: readonly Outcome[] = ['crash', 'timeout', 'output-limit', 'wrong', 'form', 'match'];

/** How what a program printed compares with a case's report, under any task. */
export function compareAttempt(testCase: Case, printed: Uint8Array, ending?: Ending): Comparison {
  const rankOf = ({ outcome, differences }: Comparison): number =>
    2 * worstFirst.indexOf(outcome) + (differences.length === 0 ? 1 : 0);
  return partsOf(testCase)
    .map(([name, part]) => comparers[name](part, printedFor(name, testCase, printed), ending))
    .reduce((worst, each) => (rankOf(each) < rankOf(worst) ? each : worst));
}
