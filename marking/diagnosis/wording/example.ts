import type { Case } from '../../cases/case.ts';
import { firstDifferences } from '../../output/compare-output.ts';
import { spellOut } from '../../output/spell-out.ts';
import type { Example } from '../diagnosis.ts';

/** A word or a line, short and with every character showing. */
export const speltOut = (text: string): string => spellOut(new TextEncoder().encode(`${text}\n`));

export const exampleOn = ({ name, result }: Case, expected: string | null, printed: string | null): Example => ({
  case: name,
  board: result.board,
  expected,
  printed,
});

/** The first printed line that is not the report's. */
export function firstDifference(
  { testCase, printed }: { readonly testCase: Case; readonly printed: Uint8Array },
  report: Uint8Array = testCase.report,
): Example {
  const [first] = firstDifferences(report, printed);
  return exampleOn(testCase, first?.expected ?? null, first?.printed ?? null);
}

/** The first of the items whose word is shortest, which makes the clearest example. */
export function withShortestWord<T extends { readonly word: string }>(items: readonly T[]): T | undefined {
  let best: T | undefined;
  for (const item of items) {
    if (!best || item.word.length < best.word.length) best = item;
  }
  return best;
}
