// The boards and words that cases may have under a game. They are kept small, so that a novice's arrays hold them.
import { type BoardSize, boardSizesOf, type Game } from '../../assignment/course.ts';
import type { Sizes } from '../../engine/board-shape.ts';

export const LONGEST_WORD = 20;
export const LETTERS = 26;
/** Where the course allows any number of rows or columns. */
const LONGEST_SIDE = 6;

export const cellsIn = ({ rows, columns }: BoardSize): number => rows * columns;

/** The most letters that a valid word has on a board of this size, if it has no Qu tile. */
export function longestWordOn(size: BoardSize, { reuseCells }: Game): number {
  const cells = cellsIn(size);
  return reuseCells && cells > 1 ? LONGEST_WORD : Math.min(cells, LONGEST_WORD);
}

/** The sizes that are worth a case, the fewest cells first. Each holds a valid word. */
export function caseSizesOf(game: Game): BoardSize[] {
  const { board } = game;
  const possible = boardSizesOf(game).filter(
    (size) => (board.repeatedLetters || cellsIn(size) <= LETTERS) && longestWordOn(size, game) >= game.minLength,
  );
  const sidesAreListed = board.square && (board.rows !== 'any' || board.columns !== 'any');
  const isSmall = (side: number, allowed: Sizes): boolean =>
    sidesAreListed || allowed !== 'any' || side <= LONGEST_SIDE;
  const small = possible.filter(({ rows, columns }) => isSmall(rows, board.rows) && isSmall(columns, board.columns));
  return small.length > 0 ? small : possible.slice(0, 1);
}

/** Up to this many sizes are each worth a case. */
export const MOST_SIZES = 4;

/** Where boards differ in size, this many cases that are not of the usual size show whether a program assumes it. */
export const OTHER_SIZE_CASES = 3;

type SizeTest = (size: BoardSize) => boolean;

const shapes: Readonly<Record<string, SizeTest>> = {
  'one row': ({ rows, columns }) => rows === 1 && columns > 1,
  'one column': ({ rows, columns }) => rows > 1 && columns === 1,
  wide: ({ rows, columns }) => rows > 1 && columns > rows,
  tall: ({ rows, columns }) => columns > 1 && rows > columns,
  small: ({ rows, columns }) => rows === columns && rows < 4,
  large: ({ rows, columns }) => rows > 4 && columns > 4,
};

/** The kinds of board that these sizes offer, by name: each size of a few, or else each shape. */
export function kindsOfSize(sizes: readonly BoardSize[]): Record<string, SizeTest> {
  if (sizes.length > MOST_SIZES) {
    return Object.fromEntries(Object.entries(shapes).filter(([, isOfShape]) => sizes.some(isOfShape)));
  }
  const each = sizes.map(({ rows, columns }): [string, SizeTest] => [
    `${rows}x${columns}`,
    (size) => size.rows === rows && size.columns === columns,
  ]);
  return Object.fromEntries(each);
}
