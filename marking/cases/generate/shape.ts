import { shuffle } from '../../../engine/index.ts';
import { touches } from '../../mistakes/habits.ts';

export const range = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, n) => first + n);

// A board is an order of the alphabet. Places 0 to 15 are its cells, row after row; the rest are not on the board.
export const cells = range(0, 15);
const places = range(0, 25);

export type Path = readonly number[];
/** Where one letter may lie, given the letters before it. */
export type Slot = (path: Path, next: number) => boolean;
/** A kind of word, one slot a letter. It says nothing of the letters, so it suits any board. */
export type Shape = readonly Slot[];
export type Move = (down: number, right: number) => boolean;

export const stepBetween = (from: number, to: number): [down: number, right: number] => [
  (to >> 2) - (from >> 2),
  (to & 3) - (from & 3),
];

export const pairs = (move: Move): [number, number][] =>
  cells.flatMap((from) =>
    cells.filter((to) => to !== from && move(...stepBetween(from, to))).map((to): [number, number] => [from, to]),
  );

/** An unused cell, reached by such a move from the latest cell. */
export const by =
  (move: Move): Slot =>
  (path, next) => {
    const from = path.findLast((place) => place < 16);
    return next < 16 && !path.includes(next) && (from === undefined || move(...stepBetween(from, next)));
  };

export const anyStep = by(touches);
/** Words keep to rows and columns unless they test diagonals, so that a slip there costs only those cases. */
export const straight = by((down, right) => Math.abs(down) + Math.abs(right) === 1);
/** Over one cell, which no wrapping explains. */
export const jump = by((down, right) => Math.max(Math.abs(down), Math.abs(right)) === 2);
export const offBoard: Slot = (_, next) => next >= 16;

export const at =
  (cell: number, slot: Slot = by(() => true)): Slot =>
  (path, next) =>
    next === cell && slot(path, next);

/** A step back onto the cell of the letter that came `back` letters earlier. */
export const again =
  (back: number): Slot =>
  (path, next) =>
    next === path.at(-back) && touches(...stepBetween(path.at(-1) ?? next, next));

export const run = (length: number, slot = straight): Shape => Array.from({ length }, () => slot);

export function randomPath(shape: Shape, random: () => number, path: Path = []): Path | undefined {
  const slot = shape[path.length];
  if (!slot) return path;
  for (const next of shuffle(
    places.filter((place) => slot(path, place)),
    random,
  )) {
    const whole = randomPath(shape, random, [...path, next]);
    if (whole) return whole;
  }
  return undefined;
}
