export const MIN_LENGTH = 3;

/** Every word of this many letters or more scores the same. */
export const TOP_SCORE_LENGTH = 8;

const SCORE_BY_LENGTH = Uint8Array.of(0, 0, 0, 1, 1, 2, 3, 5, 11);

/** The points for a valid word of this many letters. */
export const scoreOf = (length: number): number => SCORE_BY_LENGTH[Math.min(length, TOP_SCORE_LENGTH)] ?? 0;

/** The score of a list of words, and how many of them were valid and invalid. */
export interface Totals {
  score: number;
  valid: number;
  invalid: number;
}
