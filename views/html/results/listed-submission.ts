// What the results page carries for its script.
import type { Board } from '../../../engine/board.ts';
import type { Verdict } from '../../../engine/verdict.ts';
import type { Status } from '../../../pipeline/row.ts';
import { type ListedWord, verdictOf } from './listed-word.ts';

export interface ListedSubmission {
  readonly path: string;
  readonly status: Status;
  readonly score: number;
  readonly valid: number;
  readonly invalid: number;
  readonly output?: string;
  readonly bestScore?: number;
  /** Rows with the same number were graded by the same rules. Absent under the exam's. */
  readonly rules?: number;
  /** Tiles split by spaces, and rows by slashes. */
  readonly board?: string;
  /** May be only the first few. */
  readonly words?: readonly ListedWord[];
  readonly errors?: readonly string[];
  readonly warnings?: readonly string[];
}

export interface JudgedList {
  readonly board: Board;
  readonly verdicts: readonly Verdict[];
}

export function judgedListOf({ board: tiles = '', words = [] }: ListedSubmission): JudgedList {
  const board = tiles.split('/').map((row) => row.split(' '));
  return { board, verdicts: words.map((word) => verdictOf(word, board)) };
}
