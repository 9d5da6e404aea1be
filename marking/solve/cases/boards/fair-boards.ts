// From a draft to a board that is fair to run: not too much work, not too much output, and only one right answer.
import type { Board } from '../../../../engine/board.ts';
import { tileOnFace } from '../../../../engine/dice.ts';
import type { Random } from '../../../../engine/random.ts';
import { type Listing, listedBy } from '../../mistakes/model-solver.ts';
import { stayingInACell } from '../../mistakes/path-mistakes.ts';
import { dictionaryIn } from '../../mistakes/solve-mistakes.ts';
import { rightSolving, type Solving } from '../../mistakes/solving.ts';
import type { SolvedBoard } from '../solved-board.ts';
import type { BoardMaker } from './board-maker.ts';
import { type Draft, filled } from './draft.ts';

/** What a pruned search may have to try. In Python that takes well under a second. */
const MOST_STEPS = 250_000;
/** A mistake can open more paths than the rules do. */
const MOST_WRONG_STEPS = 4 * MOST_STEPS;
const MOST_BYTES = 256 * 1024;
const MOST_FILLINGS = 8;
const PIECES = 16;
/** The character after Z, which no word has. */
const FREE_CELL = '[';

export class FairBoards {
  /** The steps of all its searches so far, by which a caller can limit its work. */
  steps = 0;
  readonly #maker: BoardMaker;
  readonly #random: Random;

  constructor(maker: BoardMaker, random: Random) {
    this.#maker = maker;
    this.#random = random;
  }

  /** Handouts that let a word come back to a cell leave open whether it may stay in one. No word may depend on that. */
  isClear(draft: Draft): boolean {
    const { game } = this.#maker;
    if (!game.reuseCells) return true;
    const board = this.#boardOf(draft);
    const withStaying = this.#search(board, stayingInACell(game), MOST_WRONG_STEPS);
    if (withStaying.ending !== 'finished') return false;
    const mayBeOpen = withStaying.words.some((word) => /(QU|.)\1/.test(word));
    return !mayBeOpen || withStaying.words.length === this.#search(board, {}, MOST_WRONG_STEPS).words.length;
  }

  /** Fills a clear draft's free cells. If `mayThin`, rare letters are mixed in while there are too many paths or words. */
  finish(draft: Draft, firstLetters: readonly string[], mayThin: boolean): SolvedBoard | undefined {
    const { game, rareLetters } = this.#maker;
    let letters = firstLetters;
    for (let round = 1; round <= (mayThin ? MOST_FILLINGS : 1); round++) {
      const rows = filled(draft, letters, game, this.#random);
      const solved = rows && this.#solvedIfLight(rows);
      if (solved) return this.isClear(rows) ? solved : this.#filledByPieces(draft, letters);
      letters = [...letters, ...rareLetters.flatMap((letter) => [...letter.repeat(2 ** round)])];
    }
    return undefined;
  }

  /** Fills a few cells at a time, each time with letters that leave the board clear. */
  #filledByPieces(draft: Draft, letters: readonly string[]): SolvedBoard | undefined {
    const { game, rareLetters } = this.#maker;
    const count = Math.ceil(draft.flat().length / PIECES);
    let rows = draft;
    let failures = 0;
    while (rows.some((row) => row.includes(''))) {
      const next = filled(rows, failures < MOST_FILLINGS / 2 ? letters : rareLetters, game, this.#random, count);
      if (next && this.isClear(next)) {
        rows = next;
        failures = 0;
      } else if (++failures === MOST_FILLINGS) {
        return undefined;
      }
    }
    return this.#solvedIfLight(rows);
  }

  #solvedIfLight(rows: Draft): SolvedBoard | undefined {
    const { valid, missed } = this.#maker.exercise.course.report;
    const board = this.#boardOf(rows);
    const { words, ending } = this.#search(board, {}, MOST_STEPS);
    const bytes = words.length * Math.max(valid.length, missed.length) + words.join('').length;
    if (ending !== 'finished' || bytes > MOST_BYTES) return undefined;
    return { board, words: new Set(words), listedWith: ({ change }) => this.#search(board, change, MOST_WRONG_STEPS) };
  }

  #boardOf(draft: Draft): Board {
    const { qIsQu } = this.#maker.game;
    return draft.map((row) => row.map((letter) => (qIsQu ? tileOnFace(letter) : letter) || FREE_CELL));
  }

  #search(board: Board, change: Partial<Solving>, mostSteps: number): Listing {
    const { game, exercise } = this.#maker;
    const listing = listedBy({ ...rightSolving(game), ...change }, board, dictionaryIn(exercise), mostSteps);
    this.steps += Math.min(listing.steps, mostSteps);
    return listing;
  }
}
