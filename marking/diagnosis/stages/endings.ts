import { plural } from '../../../engine/wording.ts';
import type { PreparedCase } from '../../cases/prepared-case.ts';
import { type Attempt, crashesIn } from '../../output/ending.ts';
import type { Diagnosis } from '../diagnosis.ts';
import { mainDifference } from '../wording/example.ts';
import { diagnosisOf } from '../wording/sentences.ts';

export interface AttemptAtCase extends Attempt {
  readonly testCase: PreparedCase;
}

/** A way in which a case can be too large for one of the program's arrays. */
interface Measure {
  sizeOf(testCase: PreparedCase): number;
  describe(size: number): string;
}

const measures: readonly Measure[] = [
  {
    sizeOf: ({ input }) => input.words.length,
    describe: (size) => `a list of more than ${plural(size, 'word')}`,
  },
  {
    sizeOf: ({ input }) => input.words.reduce((longest, word) => Math.max(longest, word.length), 0),
    describe: (size) => `a word of more than ${plural(size, 'letter')}`,
  },
];

/** A clause on what sets the failed cases apart from the others. Empty if nothing does. */
function patternIn(failed: readonly AttemptAtCase[], others: readonly AttemptAtCase[]): string {
  if (others.length === 0) return failed.length > 1 ? ', as on every other case' : '';
  for (const { sizeOf, describe } of measures) {
    // A case that failed may be far larger than the program's array, so its own size would mislead.
    const largestSurvived = Math.max(...others.map(({ testCase }) => sizeOf(testCase)));
    if (failed.every(({ testCase }) => sizeOf(testCase) > largestSurvived)) {
      return `, and only on cases with ${describe(largestSurvived)}`;
    }
  }
  return '';
}

/** One diagnosis for each way in which the program failed to finish. `attempts` come smallest case first. */
export function diagnoseEndings(attempts: readonly AttemptAtCase[]): Diagnosis[] {
  return (['crash', 'timeout', 'output-limit'] as const).flatMap((kind) => {
    const failed = attempts.filter(({ ending }) => ending.kind === kind);
    const [first] = failed;
    if (!first) return [];
    const others = attempts.filter(({ ending }) => ending.kind !== kind);
    const how = kind === 'crash' ? 'it died' : 'it had to be stopped';
    const instance = `${how} on the case ${first.testCase.name}${patternIn(failed, others)}`;
    const does = kind === 'crash' ? `crashes (${[...new Set(crashesIn(failed))].join('; ')})` : undefined;
    return [diagnosisOf({ id: kind, does, instance, example: mainDifference(first) })];
  });
}
