// Paths on one board, under a course's steps or under those of a mistake. A cell is its index in reading order.
import type { Board } from '../../../engine/board.ts';
import type { Rules } from '../../../engine/rules.ts';
import { directions, type Step } from '../../mistakes/model/steps.ts';

/** The tiles, and the cells that may follow each. */
export interface Moves {
  readonly tiles: readonly string[];
  readonly next: readonly (readonly number[])[];
}

export const stepsOf = ({ diagonals }: Pick<Rules, 'diagonals'>): Step[] =>
  directions.map(({ down, right }): Step => [down, right]).filter(([down, right]) => diagonals || down * right === 0);

export function movesOn(board: Board, steps: readonly Step[], wrap: boolean): Moves {
  const rows = board.length;
  const columns = board[0]?.length ?? 0;
  const along = (place: number, size: number): number => (wrap ? (place + size) % size : place);
  const tiles = board.flat();
  const next = tiles.map((_, cell) => {
    const reached = steps.flatMap(([down, right]) => {
      const row = along(Math.floor(cell / columns) + down, rows);
      const column = along((cell % columns) + right, columns);
      return board[row]?.[column] === undefined ? [] : row * columns + column;
    });
    return [...new Set(reached)].filter((other) => other !== cell);
  });
  return { tiles, next };
}

/** A program that marks no cell may also stay in one. */
export const withStaying = ({ tiles, next }: Moves): Moves => ({
  tiles,
  next: next.map((cells, cell) => [...cells, cell]),
});

export interface Walk {
  readonly cells: readonly number[];
  /** How many of the word's letters the cells spell. */
  readonly letters: number;
}

/** The longest start of a word that can be spelt if cells may be used again. */
export function longestWalk(word: string, { tiles, next }: Moves): Walk {
  // For each number of letters spelt: the cells that can end them, each with the cell before it.
  const reached = [new Map([[-1, -1]])];
  for (let at = 0; at < reached.length; at++) {
    for (const from of reached[at]?.keys() ?? []) {
      for (const cell of next[from] ?? tiles.keys()) {
        const tile = tiles[cell] ?? '';
        if (!word.startsWith(tile, at)) continue;
        const ends = reached[at + tile.length] ?? new Map<number, number>();
        reached[at + tile.length] = ends.has(cell) ? ends : ends.set(cell, from);
      }
    }
  }
  const letters = reached.length - 1;
  const cells: number[] = [];
  let [cell = -1] = reached[letters]?.keys() ?? [];
  for (let at = letters; at > 0; at -= tiles[cells[0] ?? 0]?.length ?? 1) {
    cells.unshift(cell);
    cell = reached[at]?.get(cell) ?? -1;
  }
  return { cells, letters };
}

/** A board of few letters has too many paths to try them all. */
const MOST_STEPS = 20_000;

/** A path that spells the word, uses no cell twice, and is wanted. There is none if the search gives up. */
export function findPath(
  word: string,
  { tiles, next }: Moves,
  isWanted: (path: readonly number[]) => boolean = () => true,
): number[] | undefined {
  const path: number[] = [];
  let steps = 0;
  function spellsFrom(at: number, choices: Iterable<number>): boolean {
    if (at === word.length) return isWanted(path);
    for (const cell of choices) {
      const tile = tiles[cell] ?? '';
      if (!word.startsWith(tile, at) || path.includes(cell)) continue;
      steps++;
      if (steps > MOST_STEPS) return false;
      path.push(cell);
      if (spellsFrom(at + tile.length, next[cell] ?? [])) return true;
      path.pop();
    }
    return false;
  }
  return spellsFrom(0, tiles.keys()) ? path : undefined;
}

export function pathOf(word: string, moves: Moves, reuseCells: boolean): readonly number[] | undefined {
  if (!reuseCells) return findPath(word, moves);
  const { cells, letters } = longestWalk(word, moves);
  return letters === word.length ? cells : undefined;
}
