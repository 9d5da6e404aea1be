import { type Board, cellsOf } from '../board.ts';
import { lineAt, type WordList, wordAt } from '../read/word-list.ts';
import { scoreOf } from '../score.ts';
import { reasons, traceOf, VALID } from '../verdict.ts';
import type { WordResult } from './result.ts';

/** A word list with its verdicts, packed like it. The report and the result are both written from this. */
export interface JudgedWords {
  readonly board: Board;
  readonly words: WordList;
  readonly verdicts: Uint8Array;
  /** Alongside the words' text: the cell of each letter of a valid word. */
  readonly cells: Uint16Array;
}

export function wordResults({ board, words, verdicts, cells }: JudgedWords): WordResult[] {
  return Array.from(verdicts, (verdict, index): WordResult => {
    const [word, line, start] = [wordAt(words, index), lineAt(words, index), words.starts[index]!];
    if (verdict !== VALID) return { word, line, valid: false, score: 0, reason: reasons[verdict]! };
    const trace = traceOf(cellsOf(board), cells, start, start + word.length);
    return { word, line, valid: true, score: scoreOf(word.length), cells: trace };
  });
}
