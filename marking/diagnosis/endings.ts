import { plural } from '../../engine/wording.ts';
import type { Sheet } from '../mistakes/sheet.ts';
import type { Attempt } from '../output/ending.ts';
import type { Diagnosis } from './diagnosis.ts';
import { finding, firstDifference } from './findings.ts';

export interface Run extends Attempt {
  readonly sheet: Sheet;
}

const measures: [size: (sheet: Sheet) => number, when: (size: number) => string][] = [
  [({ puzzle }) => puzzle.words.length, (size) => `a list of ${plural(size, 'word')}`],
  [
    ({ puzzle }) => puzzle.words.reduce((longest, word) => Math.max(longest, word.length), 0),
    (size) => `a word of ${plural(size, 'letter')}`,
  ],
];

/** The size that sets the failed cases apart from all the others, if one does. It points to an array that is too small. */
function pattern(failed: readonly Run[], runs: readonly Run[]): string {
  if (failed.length === runs.length) return runs.length > 1 ? ', as on every other case' : '';
  for (const [size, when] of measures) {
    const least = Math.min(...failed.map(({ sheet }) => size(sheet)));
    if (runs.every((run) => failed.includes(run) || size(run.sheet) < least)) {
      return `, and only on cases with ${when(least)} or more`;
    }
  }
  return '';
}

/** One diagnosis for each way in which the program failed to finish. `runs` come smallest first. */
export function diagnoseEndings(runs: readonly Run[]): Diagnosis[] {
  return (['crash', 'timeout', 'output-limit'] as const).flatMap((kind) => {
    const failed = runs.filter(({ ending }) => ending.kind === kind);
    const [first] = failed;
    if (!first) return [];
    const how = first.ending.kind === 'crash' ? `it died (${first.ending.detail})` : 'it had to be stopped';
    const shown = `${how} on the case ${first.sheet.name}${pattern(failed, runs)}`;
    return [finding(kind, undefined, shown, firstDifference(first.sheet, first.printed))];
  });
}
