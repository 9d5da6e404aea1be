import { type Board, type Cell, cellsOf } from '../board.ts';
import { utf8 } from '../byte-writer.ts';
import type { Totals } from '../check/result.ts';
import { type Read, refusal } from '../problem.ts';
import type { ReadOptions } from '../read/read-text.ts';
import { scoreOf } from '../score.ts';
import { Tracer } from '../trace/tracer.ts';
import { TOO_HARD, traceOf, VALID } from '../verdict.ts';
import { quote } from '../wording.ts';
import { searchWith } from './board-search.ts';
import type { Dictionary } from './dictionary.ts';
import { wordsOf } from './trie.ts';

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

/**
 * For a board with too many paths to walk: traces each word that is not yet in `words`, and adds those it finds.
 * Returns the word at which this too ran out of steps, if any.
 */
function traceTheRest(board: Board, dictionary: Dictionary, words: FoundWord[]): string | undefined {
  const known = new Set(words.map(({ word }) => word));
  const letters = utf8(board.flat().join('')).reduce((mask, code) => mask | (1 << (code & 31)), 0);
  const tracer = new Tracer(board, 0);
  for (const word of wordsOf(dictionary.trie, letters)) {
    if (known.has(word)) continue;
    const indexes = new Uint16Array(word.length);
    const verdict = tracer.trace(utf8(word), 0, word.length, indexes);
    if (verdict === TOO_HARD) return word;
    if (verdict !== VALID) continue;
    words.push({
      word,
      valid: true,
      score: scoreOf(word.length),
      cells: traceOf(cellsOf(board), indexes, 0, word.length),
    });
  }
  return undefined;
}

/** Every word on a board, with its score and a trace. It fails only for a large board with too many paths. */
export function solve(board: Board, dictionary: Dictionary, { file = 'board.txt' }: ReadOptions = {}): Read<Solution> {
  const words: FoundWord[] = [];
  let places: readonly Cell[] | undefined;
  const walked = searchWith(dictionary)(board, (length, codes, indexes) => {
    places ??= cellsOf(board);
    let word = String.fromCharCode(codes[0]!, codes[1]!, codes[2]!);
    for (let at = 3; at < length; at++) word += String.fromCharCode(codes[at]!);
    words.push({ word, valid: true, score: scoreOf(length), cells: traceOf(places, indexes, 0, length) });
  });
  const stuck = walked === undefined ? traceTheRest(board, dictionary, words) : undefined;
  if (stuck !== undefined) {
    const message = `Gave up tracing ${quote(stuck)}: this board has too many paths to search.`;
    return refusal({ file, code: 'too-hard', message });
  }
  const score = walked ?? words.reduce((sum, word) => sum + word.score, 0);
  return { ok: true, value: { words, totals: { score, valid: words.length, invalid: 0 } }, warnings: [] };
}

/** The score of every word on a board, without listing them. Undefined where `solve` fails. */
export function bestScore(board: Board, dictionary: Dictionary): number | undefined {
  const score = searchWith(dictionary)(board);
  if (score !== undefined) return score;
  const solved = solve(board, dictionary);
  return solved.ok ? solved.value.totals.score : undefined;
}

/** For sorting words: the highest score first, and alphabetically within a score. */
export const bestFirst = (a: FoundWord, b: FoundWord): number => b.score - a.score || (a.word < b.word ? -1 : 1);
