import type { Case } from '../cases/case.ts';
import type { Comparison } from '../output/compare-output.ts';
import type { Ending } from '../output/ending.ts';

export function compareFoundWords(_testCase: Case, _printed: Uint8Array, _ending?: Ending): Comparison {
  throw new Error('This task cannot be marked yet.');
}
