/** Rows of upper-case tiles. `'QU'` is one tile. */
export type Board = readonly (readonly string[])[];

/** A place on the board, counted from 0. */
export type Cell = readonly [row: number, column: number];

const cellsByWidth = new Map<number, Cell[]>();

/**
 * The cell at each index in reading order. Boards of one width share the list, so that a long list of traces stays
 * small. It may therefore go on past the board's last row.
 */
export function cellsOf(board: Board): readonly Cell[] {
  const columns = board[0]!.length;
  let cells = cellsByWidth.get(columns);
  if (!cells) {
    cells = [];
    cellsByWidth.set(columns, cells);
  }
  for (let index = cells.length; index < board.length * columns; index++) {
    const cell: Cell = [Math.floor(index / columns), index % columns];
    cells.push(Object.freeze(cell));
  }
  return cells;
}
