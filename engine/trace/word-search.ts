import type { VerdictCode } from '../verdict.ts';

/** Looks for the trace of a word whose letters are all on the board. */
export interface WordSearch {
  /** The verdict on `text` from `start` to `end`. If it is valid, the same part of `cells` has each letter's cell. */
  trace(text: Uint8Array, start: number, end: number, cells: Uint16Array): VerdictCode;
  /** How many steps the last word took. */
  steps: number;
}

/** Steps left. A search takes from it, and gives up when it goes below zero. */
export interface Budget {
  steps: number;
}
