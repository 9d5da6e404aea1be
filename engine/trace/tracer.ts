import type { Board } from '../board.ts';
import { BY_LETTER, isLetter, letterNumber, Q, U } from '../letters.ts';
import { unpackText } from '../read/word-list.ts';
import { examRules, type Rules } from '../rules.ts';
import {
  CELL_REUSED,
  LETTER_NOT_ON_BOARD,
  NOT_ADJACENT,
  NOT_LETTERS,
  TOO_SHORT,
  VALID,
  type VerdictCode,
} from '../verdict.ts';
import { type Graph, graphOf } from './graph.ts';
import { largeBoardSearch } from './trace-large.ts';
import { reusingSearch } from './trace-reusing.ts';
import { MAX_SMALL_BOARD_CELLS, smallBoardSearch } from './trace-small.ts';
import type { WordSearch } from './word-search.ts';

const STEPS_PER_WORD = 3000;

// Costly words are remembered: a board that makes words costly allows few different ones, so a long list repeats them.
const MIN_REMEMBERED_STEPS = 1000;
const MIN_REMEMBERED_LENGTH = 8;
const MAX_REMEMBERED_WORDS = 200_000;

const keyOf = (text: Uint8Array, start: number, end: number): string => unpackText(text, start, end).toUpperCase();

function searchFor(board: Board, graph: Graph, rules: Rules, stepsPerWord: number): WordSearch {
  if (rules.reuseCells) return reusingSearch(graph, stepsPerWord);
  if (graph.cellCount <= MAX_SMALL_BOARD_CELLS) return smallBoardSearch(graph);
  return largeBoardSearch(board, graph, rules, stepsPerWord);
}

/** Traces words on one board. Where no letter repeats, a word's letters and pairs of letters settle it unsearched. */
export class Tracer {
  /** The set of letters that are a tile by themselves. */
  readonly #tileLetters: number = 0;
  /** By letter: the set of letters that can follow it somewhere on the board. */
  readonly #lettersAfter = new Int32Array(BY_LETTER);
  /** By letter: its cell. It holds only where no letter repeats. */
  readonly #cellOfLetter = new Uint16Array(BY_LETTER);
  readonly #hasQu: boolean;
  readonly #minLength: number;
  /** The verdict on a word that takes a cell twice. */
  readonly #ifCellReused: VerdictCode;
  /** Undefined on a board that needs no search. */
  readonly #search: WordSearch | undefined;
  /** By word: the cells of a valid one, or the verdict on any other. */
  readonly #remembered = new Map<string, Uint16Array | VerdictCode>();

  constructor(board: Board, rules: Rules = examRules, stepsPerWord = STEPS_PER_WORD) {
    const graph = graphOf(board, { touching: rules });
    this.#minLength = rules.minLength;
    this.#ifCellReused = rules.reuseCells ? VALID : CELL_REUSED;
    let hasRepeats = false;
    for (let node = 0; node < graph.nodeCount; node++) {
      const letter = graph.letter[node]!;
      if (this.#tileLetters & (1 << letter)) hasRepeats = true;
      const isWholeTile = node < graph.cellCount && graph.canEnd[node] === 1;
      if (isWholeTile) this.#tileLetters |= 1 << letter;
      this.#lettersAfter[letter]! |= graph.nextLetters[node]!;
      this.#cellOfLetter[letter] = node;
    }
    this.#hasQu = graph.nodeCount > graph.cellCount;
    if (hasRepeats || this.#hasQu) this.#search = searchFor(board, graph, rules, stepsPerWord);
  }

  /** The verdict on `text` from `start` to `end`. If it is valid, the same part of `cells` has each letter's cell. */
  trace(text: Uint8Array, start: number, end: number, cells: Uint16Array): VerdictCode {
    const lettersAfter = this.#lettersAfter;
    const cellOfLetter = this.#cellOfLetter;
    // One pass gathers sets of letters: those in the word, those used twice, and those that cannot follow the one
    // before. Any letter may come first, and -1 is the set of all.
    let letters = 0;
    let usedTwice = 0;
    let outOfReach = 0;
    let withinReach = -1;
    for (let at = start; at < end; at++) {
      const code = text[at]!;
      if (!isLetter(code)) return NOT_LETTERS;
      const letter = code & 31;
      const bit = 1 << letter;
      usedTwice |= letters & bit;
      outOfReach |= bit & ~withinReach;
      letters |= bit;
      withinReach = lettersAfter[letter]!;
      cells[at] = cellOfLetter[letter]!;
    }
    if (end - start < this.#minLength) return TOO_SHORT;
    const allAreTiles = (letters & ~this.#tileLetters) === 0;
    if (!allAreTiles && !this.#isSpeltWithQu(text, start, end)) return LETTER_NOT_ON_BOARD;
    if (outOfReach) return NOT_ADJACENT;
    if (this.#search) return this.#recallOrSearch(this.#search, text, start, end, cells);
    return usedTwice ? this.#ifCellReused : VALID;
  }

  /** Whether the board has a Qu tile, and every letter of the word is either a tile or part of a QU. */
  #isSpeltWithQu(text: Uint8Array, start: number, end: number): boolean {
    if (!this.#hasQu) return false;
    for (let at = start; at < end; at++) {
      const letter = letterNumber(text[at]!);
      const startsQu = letter === Q && at + 1 < end && letterNumber(text[at + 1]!) === U;
      if (startsQu) at++;
      else if (!(this.#tileLetters & (1 << letter))) return false;
    }
    return true;
  }

  #recallOrSearch(search: WordSearch, text: Uint8Array, start: number, end: number, cells: Uint16Array): VerdictCode {
    if (end - start < MIN_REMEMBERED_LENGTH) return search.trace(text, start, end, cells);
    const remembered = this.#remembered;
    // A key is a new string, which most boards never need.
    const known = remembered.size > 0 ? remembered.get(keyOf(text, start, end)) : undefined;
    if (typeof known === 'number') return known;
    if (known) {
      cells.set(known, start);
      return VALID;
    }
    const verdict = search.trace(text, start, end, cells);
    if (search.steps >= MIN_REMEMBERED_STEPS && remembered.size < MAX_REMEMBERED_WORDS) {
      remembered.set(keyOf(text, start, end), verdict === VALID ? cells.slice(start, end) : verdict);
    }
    return verdict;
  }
}
