// A word is planned as a path of places before any letter is chosen. The first places are the board's cells, and any
// later one is off the board. The exam's board is an arrangement of the whole alphabet in 26 places.
import type { BoardSize } from '../../../assignment/course.ts';
import { type Random, shuffle } from '../../../engine/index.ts';
import { touches } from '../../mistakes/model/steps.ts';
import { cellsIn } from '../board-sizes.ts';
import { range, side, stepBetween } from '../exam-board.ts';

export const alphabet = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
const places = range(0, alphabet.length - 1);
const examSize: BoardSize = { rows: side, columns: side };

/** The letter in each place. */
export type Arrangement = readonly string[];
/** The place of each letter of a word. */
export type Path = readonly number[];
/** Where one letter may lie, given the places of the letters before it. */
export type Placement = (before: Path, place: number, size: BoardSize) => boolean;
/** Picks out some steps on a board of this size. */
export type StepOnBoard = (down: number, right: number, size: BoardSize) => boolean;
/** A kind of word, with one placement per letter. It says nothing of the letters, so it suits any board. */
export type Shape = readonly Placement[];

export function spell(arrangement: Arrangement, path: Path): string {
  let word = '';
  for (const place of path) word += arrangement[place];
  return word;
}

/** An unused cell, reached by such a step from the latest cell. */
export function byStep(isAllowed: StepOnBoard): Placement {
  return (before, place, size) => {
    const cells = cellsIn(size);
    if (place >= cells || before.includes(place)) return false;
    const latestCell = before.findLast((earlier) => earlier < cells);
    if (latestCell === undefined) return true;
    const [down, right] = stepBetween(latestCell, place, size.columns);
    return isAllowed(down, right, size);
  };
}

const anyUnusedCell = byStep(() => true);
export const anyStep = byStep(touches);
/** Words keep to rows and columns unless they test diagonals, so that a slip there costs only those cases. */
export const straight = byStep((down, right) => Math.abs(down) + Math.abs(right) === 1);
export const diagonal = byStep((down, right) => Math.abs(down * right) === 1);
/** Over one cell, which no wrapping explains. */
export const jump = byStep((down, right) => Math.max(Math.abs(down), Math.abs(right)) === 2);
export const offBoard: Placement = (_, place, size) => place >= cellsIn(size);

/** This very cell, reached in this way. */
export function at(cell: number, reached: Placement = anyUnusedCell): Placement {
  return (before, place, size) => place === cell && reached(before, place, size);
}

/** A step back onto the cell of the letter that came this many letters earlier. */
export function backTo(lettersEarlier: number, isAllowed: StepOnBoard = touches): Placement {
  return (before, place, size) =>
    place === before.at(-lettersEarlier) &&
    isAllowed(...stepBetween(before.at(-1) ?? place, place, size.columns), size);
}

/** So many letters, each placed in the same way. */
export const walk = (length: number, placement: Placement = straight): Shape => Array.from({ length }, () => placement);

/** Exactly these cells. */
export const along = (cells: readonly number[]): Shape => cells.map((cell) => at(cell));

/** A path of this shape that begins with `before`. Undefined if there is none. */
export function randomPath(shape: Shape, random: Random, before: Path = []): Path | undefined {
  const placement = shape[before.length];
  if (!placement) return before;
  const allowed = places.filter((place) => placement(before, place, examSize));
  for (const place of shuffle(allowed, random)) {
    const path = randomPath(shape, random, [...before, place]);
    if (path) return path;
  }
  return undefined;
}
