// How much of a board is drawn, and a drawing of it in text.
import type { Board, Cell } from '../../engine/board.ts';

/** The rows and columns that are drawn, counted from 0. */
export interface DrawnPart {
  readonly rows: readonly number[];
  readonly columns: readonly number[];
  /** Such as "Rows 3 to 12, columns 1 to 10". Empty for the whole board. */
  readonly caption: string;
}

const LONGEST_SIDE = 10;

function around(places: readonly number[], size: number): number[] {
  const least = places.length > 0 ? Math.min(...places) : 0;
  const span = Math.max(least, ...places) - least + 1;
  const length = Math.min(size, Math.max(span, LONGEST_SIDE));
  const first = Math.max(0, Math.min(least - Math.floor((length - span) / 2), size - length));
  return Array.from({ length }, (_, index) => first + index);
}

/** A large board is cut down to the part around the trace. */
export function drawnPartOf(board: Board, trace: readonly Cell[]): DrawnPart {
  const width = board[0]?.length ?? 0;
  const rows = around(
    trace.map(([row]) => row),
    board.length,
  );
  const columns = around(
    trace.map(([, column]) => column),
    width,
  );
  const range = (places: readonly number[]): string => `${(places[0] ?? 0) + 1} to ${(places.at(-1) ?? 0) + 1}`;
  const isWhole = rows.length === board.length && columns.length === width;
  return { rows, columns, caption: isWhole ? '' : `Rows ${range(rows)}, columns ${range(columns)}` };
}

/** Where a cell comes in the trace, counted from 1. A drawing has room for three numbers. */
export function orderOf([row, column]: Cell, trace: readonly Cell[]): { text: string; times: number } {
  const places = trace.flatMap((cell, index) => (cell[0] === row && cell[1] === column ? index + 1 : []));
  return { text: places.length > 3 ? `${places[0]},${places[1]},…` : places.join(','), times: places.length };
}

export const tileName = (tile: string): string => (tile === 'QU' ? 'Qu' : tile);

/** For a terminal and for Gradescope. Each tile of the trace has its place in brackets. */
export function boardLines(board: Board, trace: readonly Cell[]): string[] {
  const { rows, columns, caption } = drawnPartOf(board, trace);
  const texts = rows.map((row) =>
    columns.map((column) => {
      const order = orderOf([row, column], trace).text;
      return tileName(board[row]?.[column] ?? '') + (order && `[${order}]`);
    }),
  );
  const width = Math.max(...texts.flat().map(({ length }) => length));
  const lines = texts.map((row) =>
    row
      .map((text) => text.padEnd(width))
      .join(' ')
      .trimEnd(),
  );
  return caption === '' ? lines : [...lines, `(${caption})`];
}
