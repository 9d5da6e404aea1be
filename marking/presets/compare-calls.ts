import type { Case } from '../cases/case.ts';
import { speltOut } from '../diagnosis/wording/example.ts';
import type { Comparison, Difference } from '../output/compare-output.ts';
import type { Ending } from '../output/ending.ts';
import { callLine } from './expected-calls.ts';
import { type Call, readCalls } from './read-calls.ts';

const MOST_DIFFERENCES = 5;

export function linesOf({ question, due, answer }: Call): Pick<Difference, 'expected' | 'printed'> {
  return {
    expected: speltOut(callLine(question, due)),
    printed: answer === undefined ? null : speltOut(callLine(question, answer)),
  };
}

/** The driver writes these lines, so they have no faults of form. A difference's line is counted among the calls. */
export function compareCalls(testCase: Case, printed: Uint8Array, ending?: Ending): Comparison {
  const differences = readCalls(testCase, printed)
    .map((call, index) => ({ call, line: index + 1 }))
    .filter(({ call }) => call.answer !== call.due)
    .slice(0, MOST_DIFFERENCES)
    .map(({ call, line }) => ({ line, ...linesOf(call) }));
  if (ending && ending.kind !== 'exited') return { outcome: ending.kind, differences };
  return { outcome: differences.length === 0 ? 'match' : 'wrong', differences };
}
