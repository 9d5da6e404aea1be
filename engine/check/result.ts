import type { Board, Cell } from '../board.ts';
import type { Problem } from '../problem.ts';
import type { Totals } from '../score.ts';
import type { Verdict } from '../verdict.ts';

/** How a player's score compares with a perfect one. */
export interface Best {
  /** The score of every word on the board. */
  score: number;
  /** The part of it that was reached, from 0 to 1. It is 1 on a board with no words. */
  share: number;
  /** Up to ten of the words not played, the highest score first. */
  missed: { word: string; score: number; cells: Cell[] }[];
}

export type WordResult = Verdict & { line: number };

/** The content of result.json. A rejected result has no words, and has a board only if that could be read. */
export interface Result {
  formatVersion: 1;
  status: 'graded' | 'rejected';
  board: Board;
  words: WordResult[];
  totals: Totals;
  best?: Best;
  warnings: Problem[];
  errors: Problem[];
}
