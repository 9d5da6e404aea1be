// A board in the making: words are laid along paths, and the cells that are left are filled.
import type { BoardSize, Game } from '../../../../assignment/course.ts';
import type { Cell } from '../../../../engine/board.ts';
import { type Random, shuffle } from '../../../../engine/random.ts';
import { isOffensive } from '../../../cases/generate/offensive.ts';
import { pick } from '../../../cases/generate/pick.ts';
import { alphabet } from '../../../cases/generate/shape.ts';
import { type ModelCell, startingCells } from '../../mistakes/model-cells.ts';
import type { Solving } from '../../mistakes/solving.ts';

/** Rows of letters, with Q for the Qu tile. A cell that is still free is empty. */
export type Draft = string[][];

export const blankDraft = ({ rows, columns }: BoardSize): Draft =>
  Array.from({ length: rows }, () => Array.from({ length: columns }, () => ''));

export const copyOf = (draft: Draft): Draft => draft.map((row) => [...row]);

/** A person or a program could take these for one tile. */
function putsQBesideU(row: readonly string[], column: number, letter: string): boolean {
  const partner = { Q: 'U', U: 'Q' }[letter];
  return partner !== undefined && (row[column - 1] === partner || row[column + 1] === partner);
}

function mayHold(draft: Draft, row: readonly string[], column: number, letter: string, game: Game): boolean {
  if (putsQBesideU(row, column, letter)) return false;
  return game.board.repeatedLetters || !draft.some((other) => other.includes(letter));
}

/** Lays tiles on the given cells, over whatever is there. */
export function layAlong(tiles: string, draft: Draft, cellOf: (index: number) => Cell): Draft {
  const copy = copyOf(draft);
  for (const [index, letter] of [...tiles].entries()) {
    const [row, column] = cellOf(index);
    copy[row]?.splice(column, 1, letter);
  }
  return copy;
}

const MOST_STEPS_TO_LAY = 1500;

/** Lays tiles along a random path that a program which behaves like `solving` would follow. False if it finds none. */
export function lay(tiles: string, draft: Draft, solving: Solving, game: Game, random: Random): boolean {
  const path: ModelCell[] = [];
  let steps = 0;

  function layFrom(choices: readonly ModelCell[]): boolean {
    const letter = tiles[path.length];
    if (letter === undefined) return true;
    for (const cell of shuffle(choices, random)) {
      const row = draft[cell.row] ?? [];
      const before = row[cell.column] ?? '';
      const fits = before === letter || (before === '' && mayHold(draft, row, cell.column, letter, game));
      if (!fits || (solving.marks === 'every-cell' && path.includes(cell))) continue;
      if (++steps > MOST_STEPS_TO_LAY) return false;
      row[cell.column] = letter;
      path.push(cell);
      if (layFrom(cell.neighbours)) return true;
      path.pop();
      row[cell.column] = before;
    }
    return false;
  }

  return layFrom(startingCells({ ...solving, triesOnlyFirst: undefined }, draft));
}

const PICKS = 8;
/** The longest offensive stem is shorter than this. */
const REACH = 8;

/** A copy with the first `count` free cells filled from `letters`, where a letter may repeat. Undefined if that fails. */
export function filled(
  draft: Draft,
  letters: readonly string[],
  game: Game,
  random: Random,
  count = Number.POSITIVE_INFINITY,
): Draft | undefined {
  const copy = copyOf(draft);
  let done = 0;
  for (const row of copy) {
    for (const [column, tile] of row.entries()) {
      if (tile !== '') continue;
      if (done++ === count) return copy;
      const before = row.slice(Math.max(0, column - REACH), column).join('');
      const after = row.slice(column + 1, column + REACH).join('');
      const isAllowed = (letter = ''): boolean => letter !== '' && mayHold(copy, row, column, letter, game);
      const isGood = (letter = ''): boolean => isAllowed(letter) && !isOffensive(before + letter + after);
      const picks = Array.from({ length: PICKS }, () => pick(letters, random));
      const letter = picks.find(isGood) ?? [...shuffle(letters, random), ...lastResort(random)].find(isAllowed);
      if (!letter) return undefined;
      row[column] = letter;
    }
  }
  return copy;
}

const allButQ = alphabet.filter((letter) => letter !== 'Q');
const lastResort = (random: Random): string[] => [...shuffle(allButQ, random), 'Q'];
