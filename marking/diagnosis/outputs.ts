import { upperCase } from '../../engine/read/lines.ts';
import type { PreparedCase } from '../cases/prepared-case.ts';
import { longestForm } from '../output/compare-output.ts';
import { areSameBytes } from '../output/differences/lines.ts';
import type { PrintedVerdict } from '../output/read-line.ts';
import { hasPlainQ, type PrintedReport, readOutput } from '../output/read-output.ts';
import { readerOf } from '../output/reader/report-reader.ts';
import { verdictLine, wordingOf } from './wording/report-lines.ts';

/** What a program printed on one case, having ended normally, and what that says. */
export interface Output extends PrintedReport {
  readonly testCase: PreparedCase;
  readonly printed: Uint8Array;
  /** Whether it is the case's report, byte for byte. */
  readonly matches: boolean;
  /** It printed Q for each Qu tile, and the rest of the board rightly. `board` then has the tiles put right. */
  readonly printsPlainQ: boolean;
  /** Outputs with the same number are the same bytes on the same case. */
  readonly serialNumber: number;
}

/** An output whose verdicts have been matched with the words that the program read. */
export interface AlignedOutput extends Output {
  /** As typed, one for each verdict. */
  readonly wordsRead: readonly string[];
}

const boardLetters = ({ result }: PreparedCase): string => result.board.flat().join('');

/** In any letter case. A report that has no board cannot have a wrong one. */
export const hasRightBoard = ({ testCase, board }: Output): boolean =>
  !readerOf(testCase).hasBoard || upperCase(board) === boardLetters(testCase);

export const hasOneTotal = ({ total }: Output): boolean => total !== undefined && !Number.isNaN(total);

export const lacksOneTotal = ({ testCase, total }: Output): boolean =>
  readerOf(testCase).hasTotal && !Number.isFinite(total);

export const hasBoardAndTotal = (output: Output): boolean => hasRightBoard(output) && !lacksOneTotal(output);

/** Without those that follow from the program's silence. */
export const printedVerdicts = ({ verdicts }: Output): PrintedVerdict[] => verdicts.filter(({ line }) => line !== '');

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
      line: verdictLine({ word, valid, score }, wordingOf(testCase)),
      word,
      valid,
      score,
    }),
  );
  const { hasBoard, hasTotal } = readerOf(testCase);
  const board = hasBoard ? boardLetters(testCase) : '';
  return { board, verdicts, total: hasTotal ? totals.score : undefined, clear: true };
}

/** Where silence is a verdict: one for each word of the list, if the printed ones are about its words in order. */
function withSilentVerdicts(says: PrintedReport, testCase: PreparedCase): PrintedReport {
  if (!readerOf(testCase).isSilent) return says;
  let next = 0;
  const verdicts = testCase.result.words.map(({ word }): PrintedVerdict => {
    const printed = says.verdicts[next];
    if (!printed || upperCase(printed.word) !== word)
      return { kind: 'verdict', line: '', word, valid: false, score: 0 };
    next++;
    return printed;
  });
  return next === says.verdicts.length ? { ...says, verdicts } : says;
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

    const says = withSilentVerdicts(readOutput(printed, readerOf(testCase)), testCase);
    const output = this.#output(testCase, printed, says);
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
    const printsPlainQ = hasPlainQ(says.board, testCase);
    const board = printsPlainQ ? boardLetters(testCase) : says.board;
    const matches = printed === testCase.report;
    return { ...says, board, printsPlainQ, testCase, printed, matches, serialNumber: this.#outputsMade };
  }
}
