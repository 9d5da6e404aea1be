import type { BoardSize, Game } from '../../../../assignment/course.ts';
import { cellsIn } from '../../../cases/board-sizes.ts';
import type { Exercise } from '../../../cases/case.ts';
import { everyWordOf } from '../../mistakes/dictionary-ends.ts';
import { dictionaryIn } from '../../mistakes/solve-mistakes.ts';
import { sizesToTry, usableSizes } from './sizes.ts';
import { type WordStock, wordStockOf } from './word-stock.ts';

/** What all the boards of an exercise are made from. */
export interface BoardMaker {
  readonly exercise: Exercise;
  readonly game: Game;
  readonly usableSizes: readonly BoardSize[];
  readonly sizesToTry: readonly BoardSize[];
  readonly stock: WordStock;
  /** The words that would fit if cells could be used again. */
  stockWithReuse(): WordStock;
  /** The letters of those words but Q, the commonest first. */
  readonly commonestLetters: readonly string[];
  /** Those letters, each about as often as it is in the words. */
  readonly usualLetters: readonly string[];
  /** The letters that make the fewest words. */
  readonly rareLetters: readonly string[];
}

const USUAL_LETTERS = 100;
const RARE_LETTERS = 7;

export function boardMakerFor(exercise: Exercise): BoardMaker {
  const { game } = exercise.course;
  const usable = usableSizes(game);
  const words = [...everyWordOf(dictionaryIn(exercise))];
  const mostCells = Math.max(...usable.map(cellsIn));
  const stock = wordStockOf(words, game, mostCells);
  let withReuse = game.reuseCells ? stock : undefined;

  const counts = stock.letterCounts.filter(({ letter }) => letter !== 'Q');
  const used = counts.filter(({ count }) => count > 0);
  const total = used.reduce((sum, { count }) => sum + count, 0);
  return {
    exercise,
    game,
    usableSizes: usable,
    sizesToTry: sizesToTry(game, usable),
    stock,
    stockWithReuse() {
      withReuse ??= wordStockOf(words, { ...game, reuseCells: true }, mostCells);
      return withReuse;
    },
    commonestLetters: used.map(({ letter }) => letter),
    usualLetters: used.flatMap(({ letter, count }) => [...letter.repeat(Math.ceil((USUAL_LETTERS * count) / total))]),
    rareLetters: counts.slice(-RARE_LETTERS).map(({ letter }) => letter),
  };
}
