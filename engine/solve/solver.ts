import { type Board, type Cell, cellsOf } from '../board.ts';
import { utf8 } from '../byte-writer.ts';
import { letterNumber } from '../letters.ts';
import { type Read, refusal } from '../problem.ts';
import type { ReadOptions } from '../read/source.ts';
import { type Rulebook, rulebookOf } from '../rulebook.ts';
import type { Rules } from '../rules.ts';
import type { Totals } from '../score.ts';
import { Tracer } from '../trace/tracer.ts';
import { TOO_HARD, tooHardMessage, traceOf, VALID } from '../verdict.ts';
import { type BoardSearch, foundStampsFor, startNewBoard } from './board-search.ts';
import { deepSearch } from './deep-search.ts';
import type { Dictionary } from './dictionary.ts';
import { wordsMadeOf } from './trie.ts';
import { wideSearch } from './wide-search.ts';

export interface FoundWord {
  word: string;
  valid: true;
  score: number;
  cells: Cell[];
}

export interface Solution {
  /** In the order they were found, which is the same for the same board and words. */
  words: FoundWord[];
  totals: Totals;
}

export interface SolveOptions extends ReadOptions {
  /** What is left out is as in the exam. */
  readonly rules?: Partial<Rules>;
}

/** The wide search, which is the faster, and then the deep search for a board that it gives up on. */
function wideThenDeep({ trie }: Dictionary): BoardSearch {
  const stamps = foundStampsFor(trie);
  const wide = wideSearch(trie, stamps);
  const deep = deepSearch(trie, stamps);
  return (board, rules, onWord) => {
    startNewBoard(stamps);
    return wide(board, rules, onWord) ?? deep(board, rules, onWord);
  };
}

// A search is made once for a dictionary, since making its arrays costs more than solving a board.
const searches = new WeakMap<Dictionary, BoardSearch>();

function searchFor(dictionary: Dictionary): BoardSearch {
  let search = searches.get(dictionary);
  if (!search) {
    search = wideThenDeep(dictionary);
    searches.set(dictionary, search);
  }
  return search;
}

/** One call for the first three letters is faster than three. */
function spell(codes: Uint8Array, length: number): string {
  if (length < 3) return String.fromCharCode(...codes.subarray(0, length));
  let word = String.fromCharCode(codes[0]!, codes[1]!, codes[2]!);
  for (let at = 3; at < length; at++) word += String.fromCharCode(codes[at]!);
  return word;
}

function foundWord(word: string, rules: Rulebook, boardCells: readonly Cell[], letterCells: Uint16Array): FoundWord {
  return {
    word,
    valid: true,
    score: rules.scoreOf(word.length),
    cells: traceOf(boardCells, letterCells, 0, word.length),
  };
}

function setOfLettersOn(board: Board): number {
  let letters = 0;
  for (const code of utf8(board.flat().join(''))) letters |= 1 << letterNumber(code);
  return letters;
}

/**
 * For a board with too many paths to walk: traces each word that is not yet in `words`, and adds those it finds.
 * Returns the word at which this too ran out of steps, if any.
 */
function traceTheRest(board: Board, dictionary: Dictionary, rules: Rulebook, words: FoundWord[]): string | undefined {
  const known = new Set(words.map(({ word }) => word));
  // The whole dictionary shares one budget.
  const stepsPerWord = 0;
  const tracer = new Tracer(board, rules, stepsPerWord);
  for (const word of wordsMadeOf(dictionary.trie, setOfLettersOn(board))) {
    if (known.has(word)) continue;
    const letterCells = new Uint16Array(word.length);
    const verdict = tracer.trace(utf8(word), 0, word.length, letterCells);
    if (verdict === TOO_HARD) return word;
    if (verdict === VALID) words.push(foundWord(word, rules, cellsOf(board), letterCells));
  }
  return undefined;
}

function solved(words: FoundWord[], score: number): Read<Solution> {
  return { ok: true, value: { words, totals: { score, valid: words.length, invalid: 0 } }, warnings: [] };
}

/** Every word on a board, with its score and a trace. It fails only for a large board with too many paths. */
export function solve(board: Board, dictionary: Dictionary, options: SolveOptions = {}): Read<Solution> {
  const { file = 'board.txt' } = options;
  const rules = rulebookOf(options.rules);
  const words: FoundWord[] = [];
  // Not looked up until the search has checked that this is a board.
  let boardCells: readonly Cell[] | undefined;
  const search = searchFor(dictionary);
  const score = search(board, rules, (length, codes, letterCells) => {
    boardCells ??= cellsOf(board);
    words.push(foundWord(spell(codes, length), rules, boardCells, letterCells));
  });
  if (score !== undefined) return solved(words, score);

  const tooHardWord = traceTheRest(board, dictionary, rules, words);
  if (tooHardWord !== undefined) return refusal({ file, code: 'too-hard', message: tooHardMessage(tooHardWord) });
  const tracedScore = words.reduce((sum, word) => sum + word.score, 0);
  return solved(words, tracedScore);
}

/** The score of every word on a board, without listing them. Undefined where `solve` fails. */
export function bestScore(
  board: Board,
  dictionary: Dictionary,
  options: Pick<SolveOptions, 'rules'> = {},
): number | undefined {
  const search = searchFor(dictionary);
  const score = search(board, rulebookOf(options.rules));
  if (score !== undefined) return score;
  const solution = solve(board, dictionary, options);
  return solution.ok ? solution.value.totals.score : undefined;
}

/** For sorting words: the highest score first, and alphabetically within a score. */
export function bestFirst(a: FoundWord, b: FoundWord): number {
  if (a.score !== b.score) return b.score - a.score;
  return a.word < b.word ? -1 : 1;
}
