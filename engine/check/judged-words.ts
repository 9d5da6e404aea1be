import { type Board, cellsOf } from '../board.ts';
import { lineAt, type WordList, wordAt } from '../read/word-list.ts';
import type { Rulebook } from '../rulebook.ts';
import type { Totals } from '../score.ts';
import { type Reason, reasons, TOO_HARD, traceOf, VALID } from '../verdict.ts';
import type { Referee } from './referee.ts';
import type { WordResult } from './result.ts';

/** A word list with its verdicts, packed like it. The report and the result are both written from this. */
export interface JudgedWords {
  readonly board: Board;
  readonly rules: Rulebook;
  readonly words: WordList;
  /** By word: the code of its verdict. */
  readonly verdicts: Uint8Array;
  /** Alongside the words' text: the cell of each letter of a valid word. */
  readonly cells: Uint16Array;
  /** By a verdict's code: how many words have it. */
  readonly counts: Int32Array;
  readonly score: number;
  /** The most that one word scored. */
  readonly topScore: number;
}

/** Judges each word in turn. It stops after a word that is too hard. */
export function judgeWords(board: Board, words: WordList, referee: Referee): JudgedWords {
  const { count, text, starts } = words;
  const { rules } = referee;
  const verdicts = new Uint8Array(count);
  const cells = new Uint16Array(text.length);
  const counts = new Int32Array(TOO_HARD + 1);
  let score = 0;
  let topScore = 0;
  for (let index = 0; index < count && counts[TOO_HARD] === 0; index++) {
    const start = starts[index]!;
    const end = starts[index + 1]! - 1;
    const verdict = referee.judgeBytes(text, start, end, cells);
    verdicts[index] = verdict;
    counts[verdict]!++;
    if (verdict !== VALID) continue;
    const points = rules.scoreOf(end - start);
    score += points;
    if (points > topScore) topScore = points;
  }
  return { board, rules, words, verdicts, cells, counts, score, topScore };
}

export function totalsOf({ words, counts, score }: JudgedWords): Totals {
  const valid = counts[VALID]!;
  return { score, valid, invalid: words.count - valid };
}

/** A reason that no word has is left out. */
export function countsByReason({ counts }: JudgedWords): { [reason in Reason]?: number } {
  const byReason: { [reason in Reason]?: number } = {};
  for (const [code, reason] of reasons.entries()) {
    if (counts[code]! > 0) byReason[reason] = counts[code];
  }
  return byReason;
}

export function wordResults({ board, rules, words, verdicts, cells }: JudgedWords): WordResult[] {
  const boardCells = cellsOf(board);
  return Array.from(verdicts, (verdict, index): WordResult => {
    const word = wordAt(words, index);
    const line = lineAt(words, index);
    if (verdict !== VALID) return { word, line, valid: false, score: 0, reason: reasons[verdict]! };
    const start = words.starts[index]!;
    const trace = traceOf(boardCells, cells, start, start + word.length);
    return { word, line, valid: true, score: rules.scoreOf(word.length), cells: trace };
  });
}
