// The kinds of board that a generated set has, where the game and the dictionary allow them.
import type { Board } from '../../../../engine/board.ts';
import type { Sizes } from '../../../../engine/board-shape.ts';
import { cellsIn } from '../../../cases/board-sizes.ts';
import type { BoardMaker } from './board-maker.ts';
import type { Recipe, WordToLay } from './recipe.ts';
import {
  isLarge,
  isOneCell,
  isOneColumn,
  isOneRow,
  isSquare,
  isTall,
  isWide,
  nearest,
  type SizeTest,
  sizeOf,
  smallCells,
} from './sizes.ts';
import type { WordTest } from './word-stock.ts';

const LARGE_CELLS = 100;
const LINE_CELLS = 8;

const hasWords: Recipe['accepts'] = ({ words }) => words.size > 0;
const qTilesOn = (board: Board): number => board.flat().filter((tile) => tile.startsWith('Q')).length;

const wordLike = (pattern: RegExp, { game }: BoardMaker): WordToLay => ({
  isWanted: (word) => word.length >= game.minLength && pattern.test(word),
});

const MOST_LISTED_SIDES = 6;

/** Where a handout lists a few numbers of rows, or of columns, each should be tried. */
const listedSides = (sides: Sizes): readonly number[] =>
  sides !== 'any' && sides.length > 1 && sides.length <= MOST_LISTED_SIDES ? sides : [];

/** Kinds that an audit looks for too. */
export function kindsOfBoard(maker: BoardMaker): Recipe[] {
  const { game, usableSizes, rareLetters } = maker;
  const shaped = (name: string, isWanted: SizeTest, cells: number): Recipe => ({
    name,
    sizes: nearest(usableSizes.filter(isWanted), cells),
    accepts: ({ board }) => isWanted(sizeOf(board)),
  });
  const large = shaped('large', isLarge, LARGE_CELLS);
  const shapes = [
    shaped('one-cell', isOneCell, 1),
    shaped('one-row', isOneRow, Math.max(LINE_CELLS, game.minLength)),
    shaped('one-column', isOneColumn, Math.max(LINE_CELLS, game.minLength)),
    shaped('square', (size) => isSquare(size) && !isOneCell(size), smallCells(game)),
    shaped('wide', isWide, smallCells(game)),
    shaped('tall', isTall, smallCells(game)),
    { ...large, accepts: (solved) => large.accepts(solved) && hasWords(solved) } satisfies Recipe,
    ...(['rows', 'columns'] as const).flatMap((side) =>
      listedSides(game.board[side]).map((count) =>
        shaped(`with-${count}-${side}`, (size) => size[side] === count, smallCells(game)),
      ),
    ),
  ];
  const noWords: Recipe = {
    name: 'no-words',
    letters: rareLetters,
    // A program may find nothing in one cell for another reason.
    accepts: ({ board, words }) => words.size === 0 && (usableSizes.length === 1 || !isOneCell(sizeOf(board))),
  };
  const quWord = wordLike(/QU/, maker);
  const severalQuTiles: Recipe = {
    name: 'several-qu-tiles',
    words: [quWord, quWord],
    accepts: ({ board }) => qTilesOn(board) > 1,
  };
  return [
    ...shapes.filter(({ sizes }) => sizes?.length),
    noWords,
    ...(game.qIsQu && game.board.repeatedLetters ? [severalQuTiles] : []),
  ];
}

const AMONG_THE_LONGEST = 10;

function longestWords({ stock, sizesToTry, game }: BoardMaker): Recipe {
  const lengths = Int32Array.from(stock.lengthsUpTo(Math.max(...sizesToTry.map(cellsIn)))).sort();
  const isPlentiful = lengths.length > 10 * AMONG_THE_LONGEST;
  const length = Math.max(game.minLength, lengths.at(isPlentiful ? -AMONG_THE_LONGEST : -1) ?? 0);
  const isWanted: WordTest = (word) => word.length >= length;
  return { name: 'longest-words', words: [{ isWanted }], accepts: hasWords };
}

function boardsWithQ(maker: BoardMaker): Recipe[] {
  const patterns = maker.game.qIsQu
    ? { 'qu-on-the-first-tile': /^QU(?!.*Q)/, 'qu-inside-a-word': /^[^Q]+QU[^Q]+$/, 'qu-at-the-end': /QU$/ }
    : { 'the-letter-q': /Q/ };
  return Object.entries(patterns).map(([name, pattern]) => ({
    name,
    words: [wordLike(pattern, maker)],
    accepts: hasWords,
  }));
}

/** Boards of a few letters have many paths to each word, and so catch mistakes that no model foresees. */
function fewLetters({ game, commonestLetters }: BoardMaker): Recipe[] {
  if (!game.board.repeatedLetters) return [];
  const alphabets = ['AESQU', commonestLetters.slice(0, 4), game.qIsQu ? 'AESQU' : 'AESU', 'AES'];
  return alphabets.map((letters) => ({
    name: 'few-letters',
    letters: [...letters],
    accepts: ({ board, words }) => words.size > 0 && letters.includes('Q') === qTilesOn(board) > 0,
  }));
}

/** In Python, tracing each word of the dictionary from each cell of a 20x20 board is slow, and is not wrong. */
const mostCellsFor = ({ exercise }: BoardMaker): number =>
  exercise.course.program.language === 'python' ? LARGE_CELLS : 400;

const DIAGONAL_LETTERS = 11;

/** A word from row 1, column 10 to row 11, column 0. A program that joins the two numbers calls both cells "110". */
function longDiagonal(maker: BoardMaker): Recipe[] {
  const { game, usableSizes } = maker;
  const fits: SizeTest = (size) =>
    size.rows > DIAGONAL_LETTERS && size.columns >= DIAGONAL_LETTERS && cellsIn(size) <= mostCellsFor(maker);
  const word: WordToLay = {
    isWanted: (each) => each.length === DIAGONAL_LETTERS && !each.includes('Q'),
    cellOf: (index) => [1 + index, DIAGONAL_LETTERS - 1 - index],
  };
  const sizes = nearest(usableSizes.filter(fits), LARGE_CELLS);
  return game.diagonals ? [{ name: 'long-diagonal', sizes, words: [word], accepts: hasWords }] : [];
}

/** Boards for `efficiency` on each side of the `large` one. Where sizes vary, 4x4 ones for a program that knows no other. */
function largerBoards(maker: BoardMaker): Recipe[] {
  const { usableSizes, game } = maker;
  const large = usableSizes.filter(isLarge);
  const sizes = [...new Set([LARGE_CELLS, 25, mostCellsFor(maker)].flatMap((cells) => nearest(large, cells)))];
  const further = sizes.length === 1 ? sizes : sizes.slice(1);
  const recipes: Recipe[] = further.map((size) => ({ name: 'large', sizes: [size], accepts: hasWords }));

  const usual = usableSizes.filter(({ rows, columns }) => rows === 4 && columns === 4);
  const ofUsualSize: Recipe = { name: 'usual-size', sizes: usual, accepts: hasWords };
  if (usableSizes.length === 1) return recipes;
  return [...recipes, ofUsualSize, { ...ofUsualSize, words: game.qIsQu ? [wordLike(/QU/, maker)] : [] }];
}

/** Further kinds, which a generated set has and an audit does not ask for. */
export function furtherBoards(maker: BoardMaker, few: boolean): Recipe[] {
  if (few) return [longestWords(maker), ...fewLetters(maker).slice(0, 2)];
  return [
    ...largerBoards(maker),
    longestWords(maker),
    ...longDiagonal(maker),
    ...boardsWithQ(maker),
    ...fewLetters(maker),
  ];
}
