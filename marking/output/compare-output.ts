import type { Checked, Result } from '../../engine/index.ts';
import { agreesWithResult } from './agrees-with-result.ts';
import type { Ending } from './ending.ts';
import { newline, spellOut } from './spell-out.ts';

/** `form`: the board's letters, every verdict, every score and the total are right, and the bytes are not. */
export type Outcome = 'match' | 'form' | 'wrong' | 'crash' | 'timeout' | 'output-limit';

/** A side is null where it has no such line. Invisible characters and bad bytes are spelt out. */
export interface Difference {
  readonly line: number;
  readonly expected: string | null;
  readonly printed: string | null;
}

export interface Comparison {
  readonly outcome: Outcome;
  /** The first few lines that differ. */
  readonly differences: Difference[];
}

/** The engine's answer, as bytes and as data. A `Case` is one. */
export interface Expected {
  readonly report: Uint8Array;
  readonly result: Result;
}

/** The result takes an object for each word, so it is built only when asked for. An exact match never asks. */
export function expectedOf(graded: Checked & { readonly status: 'graded' }): Expected {
  return {
    report: graded.report(),
    get result(): Result {
      return graded.result();
    },
  };
}

const mostDifferences = 5;

// Room for a debugging line or two about every word, and for prompts.
const mostGrowth = 8;
const spareBytes = 65_536;

/** The most bytes that can still be this report in another form. */
export const longestForm = (report: Uint8Array): number => mostGrowth * report.length + spareBytes;

export function compareOutput(expected: Expected, printed: Uint8Array, ending?: Ending): Comparison {
  const differences = firstDifferences(expected.report, printed);
  if (ending && ending.kind !== 'exited') return { outcome: ending.kind, differences };
  if (differences.length === 0) return { outcome: 'match', differences };
  const onlyFormDiffers = printed.length <= longestForm(expected.report) && agreesWithResult(printed, expected.result);
  return { outcome: onlyFormDiffers ? 'form' : 'wrong', differences };
}

/** With its newline, so 0 only at the end of the bytes. */
function lineLength(bytes: Uint8Array, start: number): number {
  const end = bytes.indexOf(newline, start);
  return (end < 0 ? bytes.length : end + 1) - start;
}

const shownLine = (bytes: Uint8Array, start: number, length: number, focus: number): string | null =>
  length === 0 ? null : spellOut(bytes.subarray(start, start + length), focus);

export function firstDifferences(report: Uint8Array, printed: Uint8Array): Difference[] {
  const differences: Difference[] = [];
  let reportAt = 0;
  let printedAt = 0;
  for (let line = 1; differences.length < mostDifferences; line++) {
    const reportLength = lineLength(report, reportAt);
    const printedLength = lineLength(printed, printedAt);
    if (reportLength === 0 && printedLength === 0) break;

    let sameBytes = 0;
    while (sameBytes < reportLength && report[reportAt + sameBytes] === printed[printedAt + sameBytes]) sameBytes++;
    if (sameBytes < reportLength || sameBytes < printedLength) {
      differences.push({
        line,
        expected: shownLine(report, reportAt, reportLength, sameBytes),
        printed: shownLine(printed, printedAt, printedLength, sameBytes),
      });
    }
    reportAt += reportLength;
    printedAt += printedLength;
  }
  return differences;
}
