// The exam's 4x4 board. Its cells are numbered from 0 to 15, row after row.
import type { Step, StepTest } from '../mistakes/model/steps.ts';

export const side = 4;
export const cellCount = side * side;

/** Both ends are included. */
export const range = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, offset) => first + offset);

export const cells = range(0, cellCount - 1);

export const rowOf = (cell: number): number => Math.floor(cell / side);
export const columnOf = (cell: number): number => cell % side;

export const rows = range(0, side - 1).map((row) => cells.filter((cell) => rowOf(cell) === row));
export const columns = range(0, side - 1).map((column) => cells.filter((cell) => columnOf(cell) === column));

/** On a board of this width. */
export const stepBetween = (from: number, to: number, width: number = side): Step => [
  Math.floor(to / width) - Math.floor(from / width),
  (to % width) - (from % width),
];

export interface CellPair {
  readonly from: number;
  readonly to: number;
}

/** Every way to take such a step from one cell to another. */
export function cellPairs(isWanted: StepTest): CellPair[] {
  const all = cells.flatMap((from) => cells.map((to) => ({ from, to })));
  return all.filter(({ from, to }) => from !== to && isWanted(...stepBetween(from, to)));
}
