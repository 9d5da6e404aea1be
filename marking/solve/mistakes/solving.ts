import type { Board, Cell } from '../../../engine/board.ts';
import type { Rules } from '../../../engine/rules.ts';
import type { StepTest } from '../../mistakes/model/steps.ts';

/** Where a step leads, given the row and column that it would land on. They may lie outside the board. */
export type Landing = (row: number, column: number, rows: number, columns: number) => Cell;

/** Picks out some cells, such as those of the last row. */
export type CellTest = (row: number, column: number, rows: number, columns: number) => boolean;

/** Every choice that a program makes as it finds words. A mistake changes one or two. */
export interface Solving {
  /** The part of the board that it searches. Undefined where it would read outside the board, and so crash. */
  readonly sees: (board: Board) => Board | undefined;
  readonly startsAt: CellTest;
  readonly takesStep: StepTest;
  readonly lands: Landing;
  readonly movesTo: CellTest;
  /** Of several cells with the same tile, it tries only the first: among a cell's neighbours, or to start a word. */
  readonly triesOnlyFirst: 'neighbour' | 'start' | undefined;

  /** Which cells it refuses to come back to. */
  readonly marks: 'every-cell' | 'all-but-first' | 'previous-cell' | 'none';
  /** The place of a cell's mark in an array. */
  readonly markOf: (row: number, column: number, rows: number, columns: number) => number;
  /** When it frees a cell. A cell is pruned where the letters up to it start no word. */
  readonly unmarks: 'on-return' | 'unless-pruned' | 'if-pruned' | 'at-next-start' | 'never';

  /** What it takes a tile to spell. */
  readonly spellings: (tile: string, startsWord: boolean) => readonly string[];
  /** It takes one letter back off its word when it leaves a tile, even a Qu tile. */
  readonly undoesOneLetter: boolean;
  /** It looks for a word after the Q of a Qu tile, after its U, or after neither. */
  readonly checksQu: readonly ('Q' | 'U')[];

  readonly minLength: number;
  readonly maxLength: number;
  /** What it compares with `minLength`. */
  readonly counts: 'letters' | 'tiles';
  /** `unless-continued` and `if-continued` go by whether a longer word starts with these letters. */
  readonly lists: 'words' | 'prefixes' | 'unless-continued' | 'if-continued' | 'unless-dead-end';
  /** It goes no further along a path that has spelt a word. */
  readonly stopsAt: 'any-word' | 'known-word' | undefined;
  /** A word of the dictionary that it does not know. */
  readonly lostWord: string | undefined;
  /** How often it lists a word that it finds again. */
  readonly listsOnceFor: 'board' | 'start' | 'path';
}

export const around = (place: number, size: number): number => (place + size) % size;

export const withinEdges: Landing = (row, column) => [row, column];
export const aroundAllEdges: Landing = (row, column, rows, columns) => [around(row, rows), around(column, columns)];

export const isStraight: StepTest = (down, right) => (down === 0) !== (right === 0);
export const isAnyStep: StepTest = (down, right) => down !== 0 || right !== 0;

export function rightSolving(rules: Rules): Solving {
  return {
    sees: (board) => board,
    startsAt: () => true,
    takesStep: rules.diagonals ? isAnyStep : isStraight,
    lands: rules.wrap ? aroundAllEdges : withinEdges,
    movesTo: () => true,
    triesOnlyFirst: undefined,
    marks: rules.reuseCells ? 'none' : 'every-cell',
    markOf: (row, column, _rows, columns) => row * columns + column,
    unmarks: 'on-return',
    spellings: (tile) => [tile],
    undoesOneLetter: false,
    checksQu: ['U'],
    minLength: rules.minLength,
    maxLength: Number.POSITIVE_INFINITY,
    counts: 'letters',
    lists: 'words',
    stopsAt: undefined,
    lostWord: undefined,
    listsOnceFor: 'board',
  };
}
