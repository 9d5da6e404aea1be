import type { BoardSize } from '../../../../assignment/course.ts';
import type { Cell } from '../../../../engine/board.ts';
import type { Solving } from '../../mistakes/solving.ts';
import type { SolvedBoard } from '../solved-board.ts';
import type { WordTest } from './word-stock.ts';

/** A word to put on a board. */
export interface WordToLay {
  readonly isWanted: WordTest;
  /** Its path may be one that only this program would follow. */
  readonly solving?: Solving;
  /** Where the tile of this index must lie. */
  readonly cellOf?: (index: number) => Cell;
}

/** How to make one kind of board. */
export interface Recipe {
  readonly name: string;
  /** The best first. By default, the maker's `sizesToTry`. */
  readonly sizes?: readonly BoardSize[];
  readonly words?: readonly WordToLay[];
  /** The board has these letters and its `words`, and nothing else. By default it has the usual ones and more words. */
  readonly letters?: readonly string[];
  /** Whether a board, however it was made, is of this kind. */
  readonly accepts: (solved: SolvedBoard) => boolean;
}
