// The sizes that generated boards have, out of those that a game allows.
import { type BoardSize, boardSizesOf, type Game } from '../../../../assignment/course.ts';
import type { Board } from '../../../../engine/board.ts';
import { readBoard } from '../../../../engine/read/read-board.ts';
import { cellsIn } from '../../../cases/board-sizes.ts';
import { alphabet } from '../../../cases/generate/shape.ts';

export const sizeOf = (board: Board): BoardSize => ({ rows: board.length, columns: board[0]?.length ?? 0 });

export type SizeTest = (size: BoardSize) => boolean;

export const isSquare: SizeTest = ({ rows, columns }) => rows === columns;
export const isWide: SizeTest = ({ rows, columns }) => rows > 1 && columns > rows;
export const isTall: SizeTest = ({ rows, columns }) => columns > 1 && rows > columns;
export const isOneRow: SizeTest = ({ rows, columns }) => rows === 1 && columns > 1;
export const isOneColumn: SizeTest = ({ rows, columns }) => columns === 1 && rows > 1;
export const isOneCell: SizeTest = (size) => cellsIn(size) === 1;

/** A search that does not prune would not finish on such a board. */
export const isLarge: SizeTest = (size) => cellsIn(size) >= 25 && Math.min(size.rows, size.columns) > 1;

/** Without one, a single row of 16 letters is read as a 4x4 board. */
function needsASizeLine({ rows, columns }: BoardSize): boolean {
  if (rows > 1) return false;
  const read = readBoard('A'.repeat(columns));
  return !read.ok || read.value.length > 1;
}

/** The fewest cells first. */
export function usableSizes(game: Game): BoardSize[] {
  const hasEnoughLetters: SizeTest = (size) => game.board.repeatedLetters || cellsIn(size) <= alphabet.length;
  const possible = boardSizesOf(game).filter(hasEnoughLetters);
  const plain = possible.filter((size) => !needsASizeLine(size));
  return plain.length > 0 ? plain : possible;
}

/** The size with about this many cells, and the squarest of such. None if `sizes` is empty. */
export function nearest(sizes: readonly BoardSize[], cells: number): BoardSize[] {
  const distance = (size: BoardSize): number =>
    Math.abs(cellsIn(size) - cells) + Math.abs(size.rows - size.columns) / 2;
  return sizes.toSorted((a, b) => distance(a) - distance(b)).slice(0, 1);
}

/** The most cells on which a right search that does not prune is still quick. Wrapping makes far more paths. */
export const smallCells = ({ wrap }: Game): number => (wrap ? 9 : 12);

const FEWEST_CELLS_FOR_VARIETY = 9;
const LONG_LINE = 30;

/** The sizes to try for a board, the best first: a small square, other small boards, and then ever larger ones. */
export function sizesToTry(game: Game, usable: readonly BoardSize[]): BoardSize[] {
  const small = usable.filter((size) => cellsIn(size) <= smallCells(game));
  const roomy = small.filter((size) => cellsIn(size) >= FEWEST_CELLS_FOR_VARIETY);
  const sizes = [
    ...roomy.filter(isSquare),
    ...nearest(roomy, smallCells(game)),
    ...[isWide, isTall].flatMap((isWanted) => nearest(usable.filter(isWanted), smallCells(game))),
    ...nearest(usable.filter(isOneRow), LONG_LINE),
    ...[16, 25, 36, 100].flatMap((cells) => nearest(usable, cells)),
    ...nearest(usable.filter(isOneColumn), LONG_LINE),
  ];
  const quickFirst = [...sizes.filter((size) => roomy.includes(size)), ...sizes];
  return [...new Set(quickFirst)];
}
