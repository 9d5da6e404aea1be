import type { Board } from '../board.ts';
import { isLetter } from '../read/lines.ts';
import { textOf } from '../read/word-list.ts';
import { MIN_LENGTH } from '../score.ts';
import { CELL_REUSED, LETTER_NOT_ON_BOARD, NOT_ADJACENT, NOT_LETTERS, TOO_SHORT, VALID } from '../verdict.ts';
import { graphOf, Q, U } from './graph.ts';
import { largeBoardSearch } from './trace-large.ts';
import { SMALL_BOARD, smallBoardSearch } from './trace-small.ts';

/** Looks for the trace of a word whose letters are all on the board. */
export interface Search {
  /** As `Tracer.trace`. */
  trace(text: Uint8Array, start: number, end: number, cells: Uint16Array): number;
  /** What the last word took. */
  steps: number;
}

const STEPS_A_WORD = 3000;
// Costly words are remembered: a board that makes words costly allows few different ones, so a long list repeats them.
const REMEMBERED = { words: 200_000, fromSteps: 1000, fromLength: 8 };

/** Traces words on one board. Where no letter repeats, a word's letters and pairs of letters settle it unsearched. */
export class Tracer {
  /** Bit masks of letters: those that are a tile, and for each letter those that can follow it. */
  readonly #tiles: number = 0;
  readonly #follows = new Int32Array(32);
  /** By letter: its cell, where there is no search. */
  readonly #cellOf = new Uint16Array(32);
  readonly #hasQu: boolean;
  readonly #search: Search | undefined;
  #remembered: Map<string, Uint16Array | number> | undefined;

  constructor(board: Board, stepsAWord = STEPS_A_WORD) {
    const graph = graphOf(board);
    let repeats = 0;
    for (let node = 0; node < graph.size; node++) {
      const letter = graph.letter[node]!;
      repeats |= this.#tiles & (1 << letter);
      if (node < graph.cellCount && graph.canEnd[node]) this.#tiles |= 1 << letter;
      this.#follows[letter]! |= graph.around[node]!;
      this.#cellOf[letter] = node;
    }
    this.#hasQu = graph.size > graph.cellCount;
    if (!repeats && !this.#hasQu) return;
    this.#search =
      graph.cellCount <= SMALL_BOARD ? smallBoardSearch(graph) : largeBoardSearch(board, graph, stepsAWord);
  }

  /** The verdict on `text` from `start` to `end`. If it is valid, the same part of `cells` has each letter's cell. */
  trace(text: Uint8Array, start: number, end: number, cells: Uint16Array): number {
    const follows = this.#follows;
    const cellOf = this.#cellOf;
    let letters = 0;
    let twice = 0;
    let apart = 0;
    let allowed = -1;
    for (let at = start; at < end; at++) {
      const code = text[at]!;
      if (!isLetter(code)) return NOT_LETTERS;
      const bit = 1 << (code & 31);
      twice |= letters & bit;
      apart |= bit & ~allowed;
      letters |= bit;
      allowed = follows[code & 31]!;
      cells[at] = cellOf[code & 31]!;
    }
    if (end - start < MIN_LENGTH) return TOO_SHORT;
    if (letters & ~this.#tiles && !(this.#hasQu && this.#isSpeltWithQu(text, start, end))) return LETTER_NOT_ON_BOARD;
    if (apart) return NOT_ADJACENT;
    if (this.#search) return this.#searchOrRecall(this.#search, text, start, end, cells);
    return twice ? CELL_REUSED : VALID;
  }

  #isSpeltWithQu(text: Uint8Array, start: number, end: number): boolean {
    for (let at = start; at < end; at++) {
      if ((text[at]! & 31) === Q && at + 1 < end && (text[at + 1]! & 31) === U) at++;
      else if (!(this.#tiles & (1 << (text[at]! & 31)))) return false;
    }
    return true;
  }

  #searchOrRecall(search: Search, text: Uint8Array, start: number, end: number, cells: Uint16Array): number {
    if (end - start < REMEMBERED.fromLength) return search.trace(text, start, end, cells);
    const known = this.#remembered?.get(textOf(text, start, end).toUpperCase());
    if (typeof known === 'number') return known;
    if (known) {
      cells.set(known, start);
      return VALID;
    }
    const verdict = search.trace(text, start, end, cells);
    if (search.steps >= REMEMBERED.fromSteps && (this.#remembered?.size ?? 0) < REMEMBERED.words) {
      this.#remembered ??= new Map();
      this.#remembered.set(
        textOf(text, start, end).toUpperCase(),
        verdict === VALID ? cells.slice(start, end) : verdict,
      );
    }
    return verdict;
  }
}
