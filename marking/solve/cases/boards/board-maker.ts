// Makes one random board from a recipe.
import type { BoardSize, Game } from '../../../../assignment/course.ts';
import type { Board } from '../../../../engine/board.ts';
import { tileOnFace } from '../../../../engine/dice.ts';
import type { Random } from '../../../../engine/random.ts';
import { readBoard } from '../../../../engine/read/read-board.ts';
import { cellsIn } from '../../../cases/board-sizes.ts';
import type { Exercise } from '../../../cases/case.ts';
import { everyWordOf } from '../../mistakes/dictionary-ends.ts';
import { listedBy } from '../../mistakes/model-solver.ts';
import { stayingInACell } from '../../mistakes/path-mistakes.ts';
import { solvingWith } from '../../mistakes/solve-mistake.ts';
import { dictionaryIn } from '../../mistakes/solve-mistakes.ts';
import { rightSolving, type Solving } from '../../mistakes/solving.ts';
import type { SolvedBoard } from '../solved-board.ts';
import { blankDraft, type Draft, filled, lay } from './draft.ts';
import { sizesToTry, usableSizes } from './sizes.ts';
import { tilesOf, type WordStock, type WordTest, wordStockOf } from './word-stock.ts';

export interface MadeBoard extends SolvedBoard {
  readonly text: string;
  /** Cells may be used again, and a program that also stays in a cell would list more. Handouts leave that open. */
  readonly isAmbiguous: boolean;
}

/** A word to put on a board. */
export interface WordToLay {
  readonly isWanted: WordTest;
  /** Its path may be one that only this program would follow. */
  readonly solving?: Solving;
}

export interface BoardOrder {
  readonly size: BoardSize;
  readonly required: readonly WordToLay[];
  /** These are laid where there is room. */
  readonly extra: readonly WordToLay[];
  /** What fills the other cells. */
  readonly letters: readonly string[];
  /** Required words should have no Q, and should not be offensive. */
  readonly isChoosy: boolean;
}

/** What all the boards of an exercise are made from. */
export interface BoardMaker {
  readonly game: Game;
  readonly usableSizes: readonly BoardSize[];
  readonly sizesToTry: readonly BoardSize[];
  readonly stock: WordStock;
  /** The letters but Q, each about as often as it is in the dictionary. */
  readonly usualLetters: readonly string[];
  /** The letters that make the fewest words. */
  readonly rareLetters: readonly string[];
  make(order: BoardOrder, random: Random): MadeBoard | undefined;
}

/** A pruned search in Python takes about a million steps in a second. */
const MOST_STEPS = 250_000;
/** A quarter of the usual limit on a program's output. */
const MOST_BYTES = 256 * 1024;
const USUAL_LETTERS = 100;
const RARE_LETTERS = 7;

export function boardMakerFor(exercise: Exercise): BoardMaker {
  const { game, report } = exercise.course;
  const dictionary = dictionaryIn(exercise);
  const right = rightSolving(game);
  const usable = usableSizes(game);
  const stock = wordStockOf(everyWordOf(dictionary), game, Math.max(0, ...usable.map(cellsIn)));
  const counts = stock.letterCounts.filter(({ letter }) => letter !== 'Q');
  const total = counts.reduce((sum, { count }) => sum + count, 1);
  const usualLetters = counts.flatMap(({ letter, count }) => [
    ...letter.repeat(Math.ceil((USUAL_LETTERS * count) / total)),
  ]);
  const rareLetters = counts.slice(-RARE_LETTERS).map(({ letter }) => letter);
  const lineLength = Math.max(report.valid.length, report.missed.length);

  /** The words that only a program which stays in a cell would list. */
  function openWordsOn(board: Board, words: ReadonlySet<string>): string[] {
    if (!game.reuseCells) return [];
    const listing = listedBy({ ...right, ...stayingInACell(game) }, board, dictionary, 4 * MOST_STEPS);
    return listing.words.filter((word) => !words.has(word));
  }

  /** Where a board has too many paths or words, or has open words, its free cells are filled again from other letters. */
  function finish(draft: Draft, firstLetters: readonly string[], random: Random): MadeBoard | undefined {
    let letters = firstLetters;
    let ambiguous: MadeBoard | undefined;
    for (let round = 1; round <= 8; round++) {
      const rows = filled(draft, letters, game, random);
      if (!rows) break;
      const text = rows.map((row) => `${row.join('')}\n`).join('');
      const board = game.qIsQu ? rows.map((row) => row.map(tileOnFace)) : rows;
      const read = readBoard(text, game);
      if (!read.ok || String(read.value) !== String(board) || read.value.length !== rows.length) break;

      const listing = listedBy(right, board, dictionary, MOST_STEPS);
      const bytes = listing.words.reduce((sum, word) => sum + word.length + lineLength, 0);
      if (listing.ending === 'gave-up' || bytes > MOST_BYTES) {
        letters = [...letters, ...rareLetters.flatMap((letter) => [...letter.repeat(2 ** round)])];
        continue;
      }
      const words = new Set(listing.words);
      const open = openWordsOn(board, words);
      const made: MadeBoard = {
        text,
        board,
        words,
        isAmbiguous: open.length > 0,
        listedWith: (mistake) => listedBy(solvingWith(game, [mistake]), board, dictionary, 4 * MOST_STEPS),
      };
      if (!made.isAmbiguous) return made;
      ambiguous ??= made;
      const doubled = open.join(' ').match(/(\w)(?=\1)/g) ?? ([] as string[]);
      const others = letters.filter((letter) => !doubled.includes(letter));
      letters = others.length > 0 ? others : rareLetters;
    }
    return ambiguous;
  }

  function make({ size, required, extra, letters, isChoosy }: BoardOrder, random: Random): MadeBoard | undefined {
    const draft = blankDraft(size);
    function lays({ isWanted, solving }: WordToLay, isExtra: boolean): boolean {
      const word = stock.pick(isWanted, cellsIn(size), random, isChoosy || isExtra);
      if (word === undefined || (isExtra && word.includes('Q'))) return false;
      return lay(tilesOf(word, game), draft, solving && random() < 0.5 ? solving : right, game, random);
    }
    if (!required.every((word) => lays(word, false))) return undefined;
    for (const word of extra) lays(word, true);
    return finish(draft, letters, random);
  }

  return { game, usableSizes: usable, sizesToTry: sizesToTry(game, usable), stock, usualLetters, rareLetters, make };
}
