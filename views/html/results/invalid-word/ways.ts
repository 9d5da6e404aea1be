// Ways of spelling a word on a board. The engine gives only a verdict; a drawing needs to know how far a word gets.
import type { Board, Cell } from '../../../../engine/board.ts';
import type { Touching } from '../../../../engine/trace/graph.ts';

/** By count of letters: the cells in which a way of spelling that many can end. A way may use a cell again. */
export type Ends = readonly (readonly Cell[])[];

export const tileAt = (board: Board, [row, column]: Cell): string => board[row]?.[column] ?? '';

export const isSameCell = (a: Cell, b: Cell): boolean => a[0] === b[0] && a[1] === b[1];

/** The cells whose tile is what the word has after `count` letters. */
export function cellsFor(board: Board, word: string, count: number): Cell[] {
  return board.flatMap((tiles, row) =>
    tiles.flatMap((tile, column): Cell[] => (word.startsWith(tile, count) ? [[row, column]] : [])),
  );
}

const STRAIGHT = [
  [-1, 0],
  [0, -1],
  [0, 1],
  [1, 0],
] as const;
const ANY_WAY = [...STRAIGHT, [-1, -1], [-1, 1], [1, -1], [1, 1]] as const;

export function neighboursOf(board: Board, from: Cell, { diagonals, wrap }: Touching): Cell[] {
  const rows = board.length;
  const columns = board[0]?.length ?? 0;
  const cells = (diagonals ? ANY_WAY : STRAIGHT).map(([down, across]): Cell => {
    const row = from[0] + down;
    const column = from[1] + across;
    return wrap ? [(row + rows) % rows, (column + columns) % columns] : [row, column];
  });
  return cells.filter((cell) => tileAt(board, cell) !== '' && !isSameCell(cell, from));
}

export const touches = (board: Board, from: Cell, to: Cell, touching: Touching): boolean =>
  neighboursOf(board, from, touching).some((cell) => isSameCell(cell, to));

export function endsOf(board: Board, word: string, touching: Touching): Ends {
  const ends = Array.from({ length: word.length + 1 }, () => new Map<number, Cell>());
  const columns = board[0]?.length ?? 0;
  const arriveAt = (cell: Cell, count: number): void => {
    const tile = tileAt(board, cell);
    if (word.startsWith(tile, count)) ends[count + tile.length]?.set(cell[0] * columns + cell[1], cell);
  };
  for (const cell of cellsFor(board, word, 0)) arriveAt(cell, 0);
  for (const [count, cells] of ends.entries()) {
    for (const from of cells.values()) for (const to of neighboursOf(board, from, touching)) arriveAt(to, count);
  }
  return ends.map((cells) => [...cells.values()]);
}

/** How many of the word's letters the best way spells. */
export const lettersSpelt = (ends: Ends): number =>
  Math.max(
    0,
    ends.findLastIndex((cells) => cells.length > 0),
  );

/** A board of few letters has too many ways to try them all. */
const MOST_TRIES = 2000;

/** One way of spelling the text. It uses no cell twice, if such a way is soon found. */
export function wayOf(board: Board, text: string, touching: Touching): Cell[] | undefined {
  const ends = endsOf(board, text, touching);
  let tries = 0;

  // From the last letter backwards, since every end is known to have a way that leads to it.
  function before(count: number, rest: readonly Cell[], mayReuse: boolean): Cell[] | undefined {
    if (count === 0) return [...rest];
    const [next] = rest;
    const options = next
      ? neighboursOf(board, next, touching).filter((cell) => isAmong(cell, ends[count]))
      : ends[count];
    for (const cell of options ?? []) {
      if (!mayReuse && (isAmong(cell, rest) || ++tries > MOST_TRIES)) continue;
      const way = before(count - tileAt(board, cell).length, [cell, ...rest], mayReuse);
      if (way) return way;
    }
    return undefined;
  }
  return before(text.length, [], false) ?? before(text.length, [], true);
}

const isAmong = (cell: Cell, cells: readonly Cell[] = []): boolean => cells.some((each) => isSameCell(each, cell));

/** The place in the way at which it first comes back to a cell, or -1. */
export const firstReuse = (way: readonly Cell[]): number =>
  way.findIndex((cell, index) => isAmong(cell, way.slice(0, index)));
