import type { Expected } from './expected.ts';
import { printedText } from './printed-text.ts';
import type { PrintedVerdict, Statement } from './read-line.ts';
import { examReader, type ReportReader } from './reader/report-reader.ts';

/** All that a program's output says, whatever its form. */
export interface PrintedReport {
  /** Every letter, row after row, in the letter case that was printed. */
  readonly board: string;
  readonly verdicts: readonly PrintedVerdict[];
  /** Undefined if none was printed after the last verdict; NaN if two disagree. */
  readonly total: number | undefined;
  /** False when a line about a word could not be understood. */
  readonly clear: boolean;
}

/** More than any board has. */
const mostBoardLetters = 16_384;

/** What a program printed, a line at a time, without its remarks. */
export const statementsIn = (printed: Uint8Array, reader: ReportReader = examReader): Iterable<Statement> =>
  reader.statementsIn(printedText(printed));

/** Gathers the board and the total of a `PrintedReport` from statements, in bounded space. */
export class BoardAndTotal {
  #spacedRows = '';
  #unspacedRows = '';
  total: number | undefined;

  /** A word alone on a line counts as a row only when no row has spaces. */
  get board(): string {
    return this.#spacedRows || this.#unspacedRows;
  }

  add(statement: Statement): void {
    if (statement.kind === 'verdict') {
      this.total = undefined;
    } else if (statement.kind === 'total') {
      const agrees = this.total === undefined || this.total === statement.score;
      this.total = agrees ? statement.score : Number.NaN;
    } else if (statement.kind === 'row') {
      if (statement.spaced && this.#spacedRows.length < mostBoardLetters) this.#spacedRows += statement.letters;
      if (!statement.spaced && this.#unspacedRows.length < mostBoardLetters) this.#unspacedRows += statement.letters;
    }
  }
}

export function readOutput(printed: Uint8Array, reader: ReportReader = examReader): PrintedReport {
  const gathered = new BoardAndTotal();
  const verdicts: PrintedVerdict[] = [];
  let clear = true;
  for (const statement of statementsIn(printed, reader)) {
    gathered.add(statement);
    if (statement.kind === 'verdict') verdicts.push(statement);
    if (statement.kind === 'unclear') clear = false;
  }
  return { board: gathered.board, verdicts, total: gathered.total, clear };
}

/** Whether these are the board's letters, but for a Q in place of each Qu tile. */
export function hasPlainQ(printedLetters: string, { exercise, result }: Expected): boolean {
  const tiles = result.board.flat();
  const oneLetterEach = tiles.map((tile) => tile.charAt(0)).join('');
  return exercise.course.game.qIsQu && tiles.includes('QU') && printedLetters === oneLetterEach;
}
