import type { BoardSize } from '../../assignment/course.ts';
import { MOST_SIZES } from '../cases/board-sizes.ts';
import { type Change, type Mistake, optionalIf, type VariantRow, variants } from './mistake.ts';
import { NO_TILE, quAsOneTile } from './model/behaviour.ts';
import type { Scope } from './scope.ts';
import { showsPoints } from './score-mistakes.ts';

const { min } = Math;

/** The size that a program takes a board of this size to have. */
type Guess = (size: BoardSize) => BoardSize;

/** Its loops stop at the size that it guessed, so the cells beyond are lost. */
const seesOnly = (guess: Guess): Change => ({
  misreadBoard({ letters, columns }) {
    const seen = guess({ rows: letters.length / columns, columns });
    const isSeen = (cell: number): boolean => cell < seen.rows * columns && cell % columns < seen.columns;
    return { letters: Array.from(letters, (letter, cell) => (isSeen(cell) ? letter : ' ')).join(''), columns };
  },
});

/** It reads letter after letter, and starts a new row where it guessed that one ends. */
const refolds = (guess: Guess): Change => ({
  misreadBoard({ letters, columns }) {
    const seen = guess({ rows: letters.length / columns, columns });
    const cells = seen.rows * seen.columns;
    return { letters: letters.slice(0, cells).padEnd(cells), columns: seen.columns };
  },
});

/** The sizes that a program may be written for: the exam's, and each of a short list. */
function fixedSizes({ sizes }: Scope): BoardSize[] {
  const listed = sizes.length <= MOST_SIZES ? sizes : [];
  return [{ rows: 4, columns: 4 }, ...listed.filter(({ rows, columns }) => rows !== 4 || columns !== 4)];
}

export function boardShapeMistakes(scope: Scope): Mistake[] {
  const { sizes, game } = scope;
  const lettersTouch = scope.validLengths.some((length) => length > 1);
  function guessing(does: string, ...guesses: Guess[]): VariantRow {
    const losesCells = (guess: Guess): boolean =>
      sizes.some((size) => guess(size).rows < size.rows || guess(size).columns < size.columns);
    const movesCells = (guess: Guess): boolean =>
      sizes.some((size) => min(size.rows, size.columns) > 2 && guess(size).columns !== size.columns);
    const refolding = lettersTouch && !game.wrap ? guesses.filter(movesCells) : [];
    return [does, ...guesses.filter(losesCells).map(seesOnly), ...refolding.map(refolds)];
  }

  const fixed = fixedSizes(scope).map((size) =>
    guessing(`takes every board to be ${size.rows}x${size.columns}`, () => size),
  );
  return variants('board-shape', [
    ...fixed,
    guessing(
      'takes the board to be square',
      ({ rows }) => ({ rows, columns: rows }),
      ({ columns }) => ({ rows: columns, columns }),
    ),
    guessing('swaps the numbers of rows and columns', ({ rows, columns }) => ({ rows: columns, columns: rows })),
  ]);
}

export function quMistakes({ game, report, right, quWords }: Scope): Mistake[] {
  if (quWords.length === 0) return [];
  /** Where the pattern matches, the tile fails to match the word's QU. */
  function exceptAt(pattern: RegExp): Change[] {
    const tilesOf = (word: string): string => quAsOneTile(word.replace(pattern, NO_TILE));
    return quWords.some((word) => pattern.test(word)) ? [{ tilesOf }] : [];
  }
  const lengthOf = (word: string): number => quAsOneTile(word).length;
  const lengthMatters = (word: string): boolean =>
    lengthOf(word) < game.minLength ||
    (showsPoints(report) && right.score(lengthOf(word)) !== right.score(word.length));

  const common = variants('qu-tile', [
    ['takes the Qu tile for a plain Q', { tilesOf: undefined }],
    ["does not take the Qu tile for two letters at a word's start", ...exceptAt(/^QU/i)],
    ["takes the Qu tile for two letters only at a word's start", ...exceptAt(/(?!^)QU/i)],
    ["does not take the Qu tile for two letters at a word's end", ...exceptAt(/QU$/i)],
    ['counts the Qu tile as one letter', ...(quWords.some(lengthMatters) ? [{ lengthOf }] : [])],
  ]);
  const needsRareWords = variants('qu-tile', [
    ['lets the Qu tile stand for a Q with no U after it', { tilesOf: (word) => word.replace(/(Q)U/gi, '$1') }],
  ]);
  return [...common, ...optionalIf(game.dictionary !== undefined, needsRareWords)];
}
