import { printedText } from './printed-text.ts';
import { type PrintedVerdict, readLine, type Statement } from './read-line.ts';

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

// A comma carries a line on, as when a word keeps its newline. A full stop ends one whose newline was forgotten.
const lineEnd = /[\r\n](?![\r\n]?,)\s*|(?<=\.) ?(?=(?:in)?valid word|total score)|$/gi;

/** More than any board has. */
const mostBoardLetters = 16_384;

/** What a program printed, a line at a time, without its remarks. */
export function* statementsIn(printed: Uint8Array): Generator<Statement> {
  const text = printedText(printed);
  let start = 0;
  for (const end of text.matchAll(lineEnd)) {
    const statement = end.index > start ? readLine(text.slice(start, end.index)) : undefined;
    if (statement) yield statement;
    start = end.index + end[0].length;
  }
}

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

export function readOutput(printed: Uint8Array): PrintedReport {
  const gathered = new BoardAndTotal();
  const verdicts: PrintedVerdict[] = [];
  let clear = true;
  for (const statement of statementsIn(printed)) {
    gathered.add(statement);
    if (statement.kind === 'verdict') verdicts.push(statement);
    if (statement.kind === 'unclear') clear = false;
  }
  return { board: gathered.board, verdicts, total: gathered.total, clear };
}
