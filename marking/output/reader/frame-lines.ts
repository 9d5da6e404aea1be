// Reads the lines round the verdicts: the board with its titles, and the total with its own.
import type { Board } from '../../../engine/board.ts';
import { fillIn, type Wording } from '../../../engine/report-wording.ts';
import { mentionsTotal, onlyNumberIn, readRow, type Statement } from '../read-line.ts';
import { type Fit, lineMatcher, squeezed } from './match-line.ts';
import { ownWordsOf } from './reworded-verdict.ts';

/** A line of the wording. One that holds no value, such as a title, has no statement. */
export interface FrameLine {
  readonly fit: Fit;
  readonly statement?: Statement;
}

const lettersIn = (text: string): string => text.replace(/[^\p{L}\p{M}\p{N}]/gu, '');
const linesOf = (part: string): string[] => part.split(/[\r\n]/).filter((line) => lettersIn(line) !== '');

/** Stands for a tile while the board's part of the wording is laid out. */
const TILE = '\u{10FFFD}';

/** Gives a function that reads the lines before the first verdict, in order, where they show the case's own board. */
export function headingReader({ board: template }: Wording, board: Board): (line: string) => FrameLine | undefined {
  const laidOut = (rows: readonly string[]): string[] => fillIn(template, { board: rows.join('\n') }).split(/[\r\n]/);
  const shapes = laidOut(board.map(() => TILE));
  const lines = laidOut(board.map((row) => row.join(' ')))
    .map((line, index) => ({ letters: lettersIn(line).toUpperCase(), around: shapes[index]?.split(TILE) ?? [] }))
    .filter(({ letters }) => letters !== '');
  let next = 0;
  let rowsLeft = board.length;

  return (line) => {
    const letters = lettersIn(line);
    // A title may be left out, but no row.
    const nextRow = lines.findIndex(({ around }, index) => index >= next && around.length > 1);
    const due = lines.slice(next, nextRow < 0 ? undefined : nextRow + 1);
    const found = due.findIndex((each) => each.letters === letters.toUpperCase());
    if (found < 0) return undefined;
    next += found + 1;
    const [before = '', after] = due[found]?.around ?? [];
    if (after === undefined || rowsLeft === 0) return { fit: 'loose' };
    const length = board[board.length - rowsLeft]?.join('').length ?? 0;
    const start = lettersIn(before).length;
    rowsLeft--;
    return { fit: 'loose', statement: { kind: 'row', letters: letters.slice(start, start + length), spaced: true } };
  };
}

export class Frame {
  readonly #titles: readonly ((line: string) => FrameLine | undefined)[];
  readonly #ending: readonly ((line: string) => FrameLine | undefined)[];
  readonly #totalWords: readonly string[];
  /** What the wording puts on the lines of the first row and the last. */
  readonly #besideRows: readonly string[];
  readonly hasBoard: boolean;
  readonly hasTotal: boolean;

  constructor({ board, total }: Wording) {
    this.hasBoard = board.includes('{board}');
    this.hasTotal = total.includes('{total}');
    this.#titles = linesOf(board)
      .filter((line) => !line.includes('{board}'))
      .map(frameMatcher);
    this.#ending = linesOf(total).map(frameMatcher);
    this.#totalWords = ownWordsOf(total);
    this.#besideRows =
      linesOf(board)
        .find((line) => line.includes('{board}'))
        ?.split('{board}') ?? [];
  }

  /** A line of the wording, wherever it stands. */
  read(line: string): FrameLine | undefined {
    return [...this.#ending, ...this.#titles].map((match) => match(line)).find((found) => found !== undefined);
  }

  /** Where the total's part starts, if it is near the end, and whether the total is there in the wording's form. */
  endingIn(text: string): { start: number; hasTotal: boolean } {
    const tailStart = Math.max(0, text.length - LONGEST_ENDING);
    const lines = [...text.slice(tailStart).matchAll(/[^\r\n]+/g)];
    const starts = this.#ending.map((match) => lines.findLast(([line]) => match(line))?.index);
    return {
      start: tailStart + Math.min(...starts.map((start) => start ?? text.length)),
      hasTotal: lines.some(([line]) => this.read(line)?.statement),
    };
  }

  /** A total or a row that is not in the wording's form. */
  guess(line: string): Statement | undefined {
    const text = squeezed(line);
    const namesTotal = mentionsTotal.test(text) || ownWordsOf(text).some((word) => this.#totalWords.includes(word));
    const score = this.hasTotal && namesTotal ? onlyNumberIn(text) : undefined;
    if (score !== undefined) return { kind: 'total', score, isGuess: true };
    if (!this.hasBoard) return undefined;
    const [before = '', after = ''] = this.#besideRows.map(squeezed);
    const start = text.startsWith(before) ? before.length : 0;
    return readRow(text.slice(start, text.length - (text.endsWith(after) ? after.length : 0)).trim());
  }
}

/** Room for the longest wording, and for a prompt after it. */
const LONGEST_ENDING = 4096;

function frameMatcher(template: string): (line: string) => FrameLine | undefined {
  const match = lineMatcher(template);
  return (line) => {
    const found = match(line);
    if (found?.number === undefined) return found;
    return { fit: found.fit, statement: { kind: 'total', score: found.number } };
  };
}
