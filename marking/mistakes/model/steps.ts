/** From one cell to another, as rows down and columns to the right. */
export type Step = readonly [down: number, right: number];

/** Picks out some steps, such as the diagonal ones. */
export type StepTest = (down: number, right: number) => boolean;

export const touches: StepTest = (down, right) => Math.abs(down) <= 1 && Math.abs(right) <= 1;

export const sharesASide: StepTest = (down, right) => Math.abs(down) + Math.abs(right) <= 1;

/** The short steps that a long one passes for, on a board of this size. */
export type Wrapping = (down: number, right: number, rows: number, columns: number) => Step[];

/** A distance from one edge to the other, as a program that counts modulo the board's size sees it. */
const around = (distance: number, size: number): number =>
  Math.abs(distance) === size - 1 ? -Math.sign(distance) : distance;

export const aroundSides: Wrapping = (down, right, _rows, columns) => [[down, around(right, columns)]];
export const aroundTopAndBottom: Wrapping = (down, right, rows) => [[around(down, rows), right]];
export const aroundAllEdges: Wrapping = (down, right, rows, columns) => [[around(down, rows), around(right, columns)]];

/** The rule of a game that wraps. A board of two rows can be crossed either way, so there are several steps. */
export const aroundEveryEdge: Wrapping = (down, right, rows, columns) => [
  [around(down, rows), around(right, columns)],
  [down, around(right, columns)],
  [around(down, rows), right],
];

/** In a flat array, the cell after a row's last is the next row's first. */
export const flatArray: Wrapping = (down, right, _rows, columns) =>
  Math.abs(right) === columns - 1 ? [[down + Math.sign(right), -Math.sign(right)]] : [];

export const anyWrapping: Wrapping = (...stepOnBoard) => [
  ...aroundAllEdges(...stepOnBoard),
  ...flatArray(...stepOnBoard),
];

/** The steps allowed are those that it reaches and does not refuse. Two mistakes can then change one each. */
export interface Stepping {
  readonly reaches: StepTest;
  readonly refuses?: StepTest;
  readonly wraps?: Wrapping;
}

export function allowsStep(stepping: Stepping, down: number, right: number, rows: number, columns: number): boolean {
  const { reaches, refuses, wraps } = stepping;
  if (reaches(down, right) && !refuses?.(down, right)) return true;
  if (!wraps) return false;
  return wraps(down, right, rows, columns).some((step) => reaches(step[0], step[1]) && !refuses?.(step[0], step[1]));
}

export const directions: readonly { readonly down: number; readonly right: number; readonly name: string }[] = [
  { down: -1, right: -1, name: 'up and to the left' },
  { down: -1, right: 0, name: 'straight up' },
  { down: -1, right: 1, name: 'up and to the right' },
  { down: 0, right: -1, name: 'straight to the left' },
  { down: 0, right: 1, name: 'straight to the right' },
  { down: 1, right: -1, name: 'down and to the left' },
  { down: 1, right: 0, name: 'straight down' },
  { down: 1, right: 1, name: 'down and to the right' },
];
