import type { Cell } from './board.ts';
import { quote } from './wording.ts';

/** Why a word is invalid. The reason given is the first of these that holds. */
export const reasons = [
  'not-letters',
  'too-short',
  'letter-not-on-board',
  'not-adjacent',
  'cell-reused',
  'not-in-dictionary',
  'repeated',
] as const;

export type Reason = (typeof reasons)[number];

export type Verdict =
  | { word: string; valid: true; score: number; cells: Cell[] }
  | { word: string; valid: false; score: 0; reason: Reason };

/** A verdict in a byte, for the loops: one of the constants below. A reason's code is its index in `reasons`. */
export type VerdictCode = number;

export const NOT_LETTERS = 0;
export const TOO_SHORT = 1;
export const LETTER_NOT_ON_BOARD = 2;
export const NOT_ADJACENT = 3;
export const CELL_REUSED = 4;
export const NOT_IN_DICTIONARY = 5;
export const REPEATED = 6;
export const VALID = 7;
/** No verdict: the search ran out of steps. */
export const TOO_HARD = 8;

export const tooHardMessage = (word: string): string =>
  `Gave up tracing ${quote(word)}: this board has too many paths to search.`;

/**
 * A word's trace. `letterCells`, from `start` to `end`, has each letter's index in `boardCells`.
 * The two letters of a Qu tile have the same index, and make one cell.
 */
export function traceOf(boardCells: readonly Cell[], letterCells: Uint16Array, start: number, end: number): Cell[] {
  // Sized in advance, since an array that grows reserves far more than a short word needs.
  const trace = new Array<Cell>(end - start);
  let length = 0;
  for (let at = start; at < end; at++) {
    if (at === start || letterCells[at] !== letterCells[at - 1]) trace[length++] = boardCells[letterCells[at]!]!;
  }
  if (length < trace.length) trace.length = length;
  return trace;
}
