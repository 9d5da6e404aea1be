import { upperCase } from '../../engine/read/lines.ts';
import type { PreparedCase } from '../cases/prepared-case.ts';
import { longestForm } from '../output/compare-output.ts';
import { areSameBytes } from '../output/differences/lines.ts';
import type { PrintedVerdict } from '../output/read-line.ts';
import { type PrintedReport, readOutput } from '../output/read-output.ts';
import { verdictLine } from './wording/report-lines.ts';

/** What a program printed on one case, having ended normally, and what that says. */
export interface Output extends PrintedReport {
  readonly testCase: PreparedCase;
  readonly printed: Uint8Array;
  /** Whether it is the case's report, byte for byte. */
  readonly matches: boolean;
  /** Outputs with the same number are the same bytes on the same case. */
  readonly serialNumber: number;
}

/** An output whose verdicts have been matched with the words that the program read. */
export interface AlignedOutput extends Output {
  /** As typed, one for each verdict. */
  readonly wordsRead: readonly string[];
}

const boardLetters = ({ result }: PreparedCase): string => result.board.flat().join('');

/** In any letter case. */
export const hasRightBoard = ({ testCase, board }: Output): boolean => upperCase(board) === boardLetters(testCase);

export const hasOneTotal = ({ total }: Output): boolean => total !== undefined && !Number.isNaN(total);

export const hasBoardAndTotal = (output: Output): boolean => hasRightBoard(output) && Number.isFinite(output.total);

/** The rows of an output that has the right board, with spaces between tiles and in the letter case printed. */
export function printedRows({ testCase, board }: Output): string[] {
  const rows: string[] = [];
  let start = 0;
  for (const row of testCase.result.board) {
    const tiles: string[] = [];
    for (const { length } of row) {
      tiles.push(board.slice(start, start + length));
      start += length;
    }
    rows.push(tiles.join(' '));
  }
  return rows;
}

/** What the case's report says. It comes from the engine's result, so nothing is parsed. */
function rightReport(testCase: PreparedCase): PrintedReport {
  const { words, totals } = testCase.result;
  const verdicts = words.map(
    ({ word, valid, score }): PrintedVerdict => ({
      kind: 'verdict',
      line: verdictLine({ word, valid, score }),
      word,
      valid,
      score,
    }),
  );
  return { board: boardLetters(testCase), verdicts, total: totals.score, clear: true };
}

const unreadable: PrintedReport = { board: '', verdicts: [], total: undefined, clear: false };
const mostBytesRemembered = 16 * 1024 * 1024;

/** Reads each different output once: students who make the same mistake print the same bytes. */
export class OutputReader {
  readonly #known = new Map<PreparedCase, Output[]>();
  #bytesRead = 0;
  #outputsMade = 0;

  read(testCase: PreparedCase, printed: Uint8Array): Output {
    const known = this.#knownOn(testCase);
    const same = known.find((output) => areSameBytes(output.printed, printed));
    if (same) return same;
    if (printed.length > longestForm(testCase.report)) return this.#output(testCase, printed, unreadable);

    const output = this.#output(testCase, printed, readOutput(printed));
    this.#bytesRead += printed.length;
    if (this.#bytesRead <= mostBytesRemembered) known.push(output);
    return output;
  }

  /** The right output is known from the start. */
  #knownOn(testCase: PreparedCase): Output[] {
    let known = this.#known.get(testCase);
    if (!known) {
      known = [this.#output(testCase, testCase.report, rightReport(testCase))];
      this.#known.set(testCase, known);
    }
    return known;
  }

  #output(testCase: PreparedCase, printed: Uint8Array, says: PrintedReport): Output {
    this.#outputsMade++;
    return { ...says, testCase, printed, matches: printed === testCase.report, serialNumber: this.#outputsMade };
  }
}
