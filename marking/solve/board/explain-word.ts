// Why a word is on the board, or is not, in a clause and as cells to draw.
import type { Cell } from '../../../engine/board.ts';
import { plural } from '../../../engine/wording.ts';
import { speltOut } from '../../diagnosis/wording/example.ts';
import { findPath, longestWalk, pathOf } from './paths.ts';
import type { DueWord, Flaw, Puzzle } from './puzzle.ts';

export interface Explanation {
  /** Follows the word and a comma, as in "CAT, which is not in the dictionary". */
  readonly clause: string;
  readonly cells: readonly Cell[];
}

const MOST_CELLS_NAMED = 20;

export const cellAt = ({ columns }: Puzzle, index: number): Cell => [Math.floor(index / columns), index % columns];

const placeOf = ([row, column]: Cell): string => `row ${row + 1}, column ${column + 1}`;

export function whyDue({ cells }: DueWord): Explanation {
  const named = cells.slice(0, MOST_CELLS_NAMED).map(([row, column]) => `(${row + 1},${column + 1})`);
  const more = cells.length > MOST_CELLS_NAMED ? ' and on' : '';
  return { clause: `which lies at (row,column) ${named.join(' ')}${more}`, cells };
}

export function whyNotDue(puzzle: Puzzle, word: string, flaw: Flaw): Explanation {
  const drawn = (clause: string, path: readonly number[] = []): Explanation => ({
    clause,
    cells: path.map((index) => cellAt(puzzle, index)),
  });
  const traced = (clause: string): Explanation => drawn(clause, pathOf(word, puzzle.moves, puzzle.game.reuseCells));
  switch (flaw) {
    case 'repeated':
      return traced('which it had already listed');
    case 'listed':
      return traced('which the list of words had already scored');
    case 'not-in-dictionary':
      return traced('which is not in the dictionary');
    case 'too-short':
      return traced(`which has only ${plural(word.length, 'letter')} where ${puzzle.game.minLength} are needed`);
    case 'off-board':
      return drawn(`though ${speltOut([...word].find((each) => !puzzle.letters.has(each)) ?? '')} is not on the board`);
    case 'gap':
      return drawn(...gapIn(puzzle, word));
    case 'cell-reused':
      return drawn(...reuseIn(puzzle, word));
  }
}

/** The path goes as far as it can, and then jumps to the tile that it needs. */
function gapIn({ moves, unmarkedMoves, game }: Puzzle, word: string): [clause: string, path: readonly number[]] {
  const { cells, letters } = longestWalk(word, unmarkedMoves);
  const start = word.slice(0, letters);
  const path = (game.reuseCells ? undefined : findPath(start, moves)) ?? cells;
  const fitting = [...moves.tiles.keys()].filter((cell) => word.startsWith(moves.tiles[cell] ?? '', letters));
  const needed = fitting.find((cell) => !path.includes(cell)) ?? fitting.find((cell) => cell !== path.at(-1));
  const last = moves.tiles[path.at(-1) ?? 0];
  if (needed !== undefined) {
    const after = start === last ? '' : ` at the end of ${start}`;
    return [`though no ${moves.tiles[needed]} touches the ${last}${after}`, [...path, needed]];
  }
  if (fitting.length > 0) return [`which would have to stay on the one ${last}`, [...path, ...fitting]];
  return [`though the only ${word[letters]} is part of the Qu tile`, path];
}

function reuseIn(puzzle: Puzzle, word: string): [clause: string, path: readonly number[]] {
  const path = pathOf(word, puzzle.moves, true) ?? longestWalk(word, puzzle.unmarkedMoves).cells;
  const twice = path.find((cell, index) => path.indexOf(cell) < index) ?? 0;
  return [`which uses the ${puzzle.moves.tiles[twice]} in ${placeOf(cellAt(puzzle, twice))} twice`, path];
}
