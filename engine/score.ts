import { examRulebook, rulebookOf } from './rulebook.ts';
import type { Rules } from './rules.ts';

export const MIN_LENGTH = 3;

/** Every word of this many letters or more scores the same. */
export const TOP_SCORE_LENGTH = 8;

/** The points for a valid word of this many letters. `lengths.map(scoreOf)` passes an index, which is ignored. */
export function scoreOf(length: number, rules?: Partial<Rules> | number): number {
  const rulebook = typeof rules === 'number' ? examRulebook : rulebookOf(rules);
  return rulebook.scoreOf(length) ?? 0;
}

/** The score of a list of words, and how many of them were valid and invalid. */
export interface Totals {
  score: number;
  valid: number;
  invalid: number;
}
