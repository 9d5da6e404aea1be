// Words are most of the results page, so it carries each as a bare array. Only this file knows what is in one.
import type { Board, Cell, Reason } from '../../../engine/index.ts';
import type { Verdict } from '../../../engine/verdict.ts';
import { clipped } from '../clipped.ts';

const LONGEST_WORD_SHOWN = 70;

export const isClipped = (word: string): boolean => word.length > LONGEST_WORD_SHOWN;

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
 * A valid word is followed by its score and its cells. Those are counted row by row, and written in base 36.
 */
export type ListedWord = [word: string, reasonOrScore: number, cells?: string];

const BASE = 36;

/** Every cell of a board is written with as many digits as its last. */
function layoutOf(board: Board): { columns: number; digits: number } {
  const columns = board[0]?.length ?? 1;
  return { columns, digits: (board.length * columns - 1).toString(BASE).length };
}

export function listWord(verdict: Verdict, board: Board): ListedWord {
  const word = clipped(verdict.word, LONGEST_WORD_SHOWN);
  if (!verdict.valid) return [word, reasons.indexOf(verdict.reason)];
  const { columns, digits } = layoutOf(board);
  const cells = verdict.cells.map(([row, column]) => (row * columns + column).toString(BASE).padStart(digits, '0'));
  return [word, verdict.score, cells.join('')];
}

export function verdictOf([word, reasonOrScore, written]: ListedWord, board: Board): Verdict {
  if (written === undefined) return { word, valid: false, score: 0, reason: reasons[reasonOrScore] as Reason };
  const { columns, digits } = layoutOf(board);
  const cells: Cell[] = [];
  for (let at = 0; at < written.length; at += digits) {
    const cell = Number.parseInt(written.slice(at, at + digits), BASE);
    cells.push([Math.floor(cell / columns), cell % columns]);
  }
  return { word, valid: true, score: reasonOrScore, cells };
}
