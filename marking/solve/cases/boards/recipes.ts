// The kinds of board that every set has, where the game and the dictionary allow them.
import type { Course } from '../../../../assignment/course.ts';
import type { Board } from '../../../../engine/board.ts';
import { cellsIn } from '../../../cases/board-sizes.ts';
import type { SolvedBoard } from '../solved-board.ts';
import type { BoardMaker } from './board-maker.ts';
import type { Recipe } from './recipe.ts';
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

const quTilesOn = (board: Board): number => board.flat().filter((tile) => tile === 'QU').length;

const LINE_CELLS = 8;
const LARGE_CELLS = 100;

/** Kinds that an audit looks for too. */
export function kindsOfBoard(
  maker: BoardMaker,
  isLongEnough: WordTest,
): (Recipe & Required<Pick<Recipe, 'accepts'>>)[] {
  const { game, usableSizes, rareLetters } = maker;
  const shaped = (name: string, isWanted: SizeTest, cells: number) => ({
    name,
    sizes: nearest(usableSizes.filter(isWanted), cells),
    accepts: ({ board }: SolvedBoard) => isWanted(sizeOf(board)),
  });
  const quWord = { isWanted: (word: string) => isLongEnough(word) && word.includes('QU') };
  const severalQuTiles = {
    name: 'several-qu-tiles',
    words: [quWord, quWord],
    accepts: ({ board }: SolvedBoard) => quTilesOn(board) > 1,
  };
  const kinds = [
    shaped('one-cell', isOneCell, 1),
    shaped('one-row', isOneRow, Math.max(LINE_CELLS, game.minLength)),
    shaped('one-column', isOneColumn, Math.max(LINE_CELLS, game.minLength)),
    shaped('wide', isWide, smallCells(game)),
    shaped('tall', isTall, smallCells(game)),
    shaped('large', isLarge, LARGE_CELLS),
  ];
  const noWords = {
    name: 'no-words',
    letters: rareLetters,
    accepts: ({ board, words }: SolvedBoard) =>
      words.size === 0 && (usableSizes.length === 1 || board.flat().length > 1),
  };
  return [
    ...kinds.filter(({ sizes }) => sizes.length > 0),
    noWords,
    ...(game.qIsQu && game.board.repeatedLetters ? [severalQuTiles] : []),
  ];
}

const laying = (name: string, ...tests: WordTest[]): Recipe => ({
  name,
  words: tests.map((isWanted) => ({ isWanted })),
  accepts: ({ words }) => words.size > 0,
});

const AMONG_THE_LONGEST = 10;

function longestWord({ stock, sizesToTry, game }: BoardMaker): Recipe {
  const words = stock.all((word) => word.length >= game.minLength, Math.max(...sizesToTry.map(cellsIn)));
  const lengths = Int32Array.from(words, (word) => word.length).sort();
  const length = lengths.at(-AMONG_THE_LONGEST) ?? lengths.at(-1) ?? 0;
  return laying('longest-words', (word) => word.length >= length);
}

function quRecipes({ game }: BoardMaker): Recipe[] {
  const like = (pattern: RegExp): WordTest => {
    return (word) => word.length >= game.minLength && pattern.test(word);
  };
  if (!game.qIsQu) return [laying('the-letter-q', like(/Q/))];
  return [
    laying('qu-on-the-first-tile', like(/^QU(?!.*Q)/)),
    laying('qu-inside-a-word', like(/^[^Q]+QU[^Q]+$/)),
    laying('qu-at-the-end', like(/QU$/)),
  ];
}

/** Boards of a few letters have many paths to each word, and so catch mistakes that no model foresees. */
function fewLetters({ game, stock }: BoardMaker, count: number): Recipe[] {
  if (!game.board.repeatedLetters) return [];
  const commonest = stock.letterCounts.filter(({ letter, count }) => letter !== 'Q' && count > 0);
  const ofTheDictionary = commonest.slice(0, 4).map(({ letter }) => letter);
  const alphabets = [[...'AESQU'], ofTheDictionary, [...(game.qIsQu ? 'AESQU' : 'AESU')], [...'AES']];
  return alphabets.slice(0, count).map((letters) => ({
    name: 'few-letters',
    letters,
    accepts: ({ board, words }) => words.size > 0 && letters.includes('Q') === board.flat().join('').includes('Q'),
  }));
}

/** The usual 4x4, and boards for `efficiency` on each side of the `large` one. */
function largerBoards({ usableSizes }: BoardMaker, { program }: Course): Recipe[] {
  const large = usableSizes.filter(isLarge);
  const usual = usableSizes.filter((size) => isSquare(size) && size.rows === 4);
  // In Python, tracing each word of the dictionary from each cell of a 20x20 board takes too long, and is not wrong.
  const mostCells = program.language === 'python' ? LARGE_CELLS : 400;
  const others = [...nearest(large, 25), ...nearest(large, mostCells)];
  const sizes = [...new Set([...nearest(large, LARGE_CELLS), ...others])].slice(1);
  return [
    ...(usableSizes.length > 1 ? [{ name: 'usual-size', sizes: usual }] : []),
    ...(large.length === 1 ? large : sizes).map((size) => ({ name: 'large', sizes: [size] })),
  ];
}

/** Further kinds, which a generated set has and an audit does not ask for. */
export function furtherBoards(maker: BoardMaker, course: Course, few: boolean): Recipe[] {
  if (few) return [longestWord(maker), ...fewLetters(maker, 2)];
  return [...largerBoards(maker, course), longestWord(maker), ...quRecipes(maker), ...fewLetters(maker, 4)];
}
