// Words are most of the results page, so it carries each as a bare array. Only this file knows what is in one.
import type { Cell, Reason } from '../../../engine/index.ts';
import type { Verdict } from '../../../engine/verdict.ts';
import { clipped } from '../clipped.ts';

const LONGEST_WORD_SHOWN = 70;

export const reasonNames: Record<Reason, string> = {
  'not-letters': 'Not only letters',
  'too-short': 'Too short',
  'letter-not-on-board': 'Letter not on the board',
  'not-adjacent': 'Letters do not touch',
  'cell-reused': 'Uses a cell twice',
  'not-in-dictionary': 'Not in the dictionary',
  repeated: 'Repeated',
};
const reasons = Object.keys(reasonNames) as Reason[];

/**
 * An invalid word is followed by the place of its reason in `reasonNames`.
 * A valid word is followed by its score and then its cells, which are counted row by row.
 */
export type ListedWord = [word: string, reasonOrScore: number, ...cells: number[]];

/** `columns` is the width of the board. */
export function listWord(verdict: Verdict, columns: number): ListedWord {
  const word = clipped(verdict.word, LONGEST_WORD_SHOWN);
  if (!verdict.valid) return [word, reasons.indexOf(verdict.reason)];
  return [word, verdict.score, ...verdict.cells.map(([row, column]) => row * columns + column)];
}

export function verdictOf([word, reasonOrScore, ...cells]: ListedWord, columns: number): Verdict {
  if (cells.length === 0) return { word, valid: false, score: 0, reason: reasons[reasonOrScore] as Reason };
  const trace = cells.map((cell): Cell => [Math.floor(cell / columns), cell % columns]);
  return { word, valid: true, score: reasonOrScore, cells: trace };
}
