import { type BoardShape, examBoardShape, type Sizes } from '../board-shape.ts';
import { oneOf } from '../wording.ts';

/** What a course's students were told about the boards that their programs will get. */
export interface Promises {
  readonly board: BoardShape;
  /** A board may have Qu tiles. */
  readonly qIsQu: boolean;
}

export const examPromises: Promises = { board: examBoardShape, qIsQu: false };

const isOnlyFour = (sizes: Sizes): boolean => sizes !== 'any' && sizes.every((size) => size === 4);

export const areTheExams = ({ board, qIsQu }: Promises): boolean =>
  isOnlyFour(board.rows) && isOnlyFour(board.columns) && !board.repeatedLetters && !qIsQu;

const isSizes = (sizes: unknown): boolean =>
  sizes === 'any' || (Array.isArray(sizes) && sizes.length > 0 && sizes.every(Number.isInteger));

/** Throws for what a caller of the library got wrong. */
export function checkPromises(promises: Promises): void {
  const board = promises?.board;
  if (!isSizes(board?.rows) || !isSizes(board?.columns)) {
    throw new TypeError('promises.board must have rows and columns, each a list of whole numbers or "any".');
  }
  if ([board.square, board.repeatedLetters, promises.qIsQu].some((value) => typeof value !== 'boolean')) {
    throw new TypeError(
      'promises.board.square, promises.board.repeatedLetters and promises.qIsQu must be true or false.',
    );
  }
}

/** "4x4", "4x4 or 5x5", "a square board", "2 or 3 rows and 4 columns". */
export function promisedSizes({ rows, columns, square }: BoardShape): string {
  if (square) {
    const listed = rows === 'any' ? columns : rows;
    if (listed === 'any') return 'a square board';
    return oneOf(listed.filter((side) => columns === 'any' || columns.includes(side)).map((side) => `${side}x${side}`));
  }
  if (rows !== 'any' && columns !== 'any' && rows.length === 1 && columns.length === 1) return `${rows}x${columns}`;
  const counted = (sizes: Sizes, noun: string): string[] =>
    sizes === 'any' ? [] : [`${oneOf(sizes.map(String))} ${noun}${String(sizes) === '1' ? '' : 's'}`];
  return [...counted(rows, 'row'), ...counted(columns, 'column')].join(' and ');
}
