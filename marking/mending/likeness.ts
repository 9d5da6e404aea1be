// Chooses between mended programs. A mark would do that badly: under `scheme: cases`, most of them earn 0.
import type { Case } from '../cases/case.ts';
import type { Attempt } from '../output/ending.ts';

/** How much of the cases' reports a program printed, from 0 to 1. Spacing, letter case and order are ignored. */
export function likenessOf(attempts: ReadonlyMap<Case, Attempt>): number {
  let sum = 0;
  for (const [{ report }, { printed, ending }] of attempts) {
    const expected = textOf(report);
    const actual = textOf(printed);
    const likeness = (overlap(linesOf(expected), linesOf(actual)) + overlap(wordsOf(expected), wordsOf(actual))) / 2;
    sum += ending.kind === 'exited' ? likeness : likeness / 2;
  }
  return sum / Math.max(1, attempts.size);
}

const textOf = (bytes: Uint8Array): string => new TextDecoder().decode(bytes).toLowerCase();
const wordsOf = (text: string): string[] => text.match(/\w+/g) ?? [];
const linesOf = (text: string): string[] => text.replace(/[^\S\n]/g, '').match(/.+/g) ?? [];

/** The share of the longer list that the other has too. */
function overlap(some: readonly string[], others: readonly string[]): number {
  const longest = Math.max(some.length, others.length);
  if (longest === 0) return 1;
  const unmatched = new Map<string, number>();
  for (const item of some) unmatched.set(item, (unmatched.get(item) ?? 0) + 1);
  let shared = 0;
  for (const item of others) {
    const left = unmatched.get(item) ?? 0;
    if (left > 0) shared++;
    unmatched.set(item, left - 1);
  }
  return shared / longest;
}
