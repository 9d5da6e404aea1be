import type { Ending } from './ending.ts';
import { Frame, readOutput, type Statement } from './read-output.ts';
import { spellOut } from './spell-out.ts';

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

const mostDifferences = 5;

/** Room for a debugging line or two about every word. Anything longer is not a report in another form. */
export const longestForm = (report: Uint8Array): number => 8 * report.length + 65_536;

export function compareOutput(report: Uint8Array, printed: Uint8Array, ending?: Ending): Comparison {
  const differences = firstDifferences(report, printed);
  if (ending && ending.kind !== 'exited') return { outcome: ending.kind, differences };
  if (differences.length === 0) return { outcome: 'match', differences };
  const form = printed.length <= longestForm(report) && sayTheSame(report, printed);
  return { outcome: form ? 'form' : 'wrong', differences };
}

const lineEnd = (bytes: Uint8Array, start: number): number => bytes.indexOf(10, start) + 1 || bytes.length;

export function firstDifferences(report: Uint8Array, printed: Uint8Array): Difference[] {
  const differences: Difference[] = [];
  let [left, right] = [0, 0];
  for (let line = 1; (left < report.length || right < printed.length) && differences.length < mostDifferences; line++) {
    const [leftEnd, rightEnd] = [lineEnd(report, left), lineEnd(printed, right)];
    let same = 0;
    while (left + same < leftEnd && report[left + same] === printed[right + same]) same++;
    if (left + same < leftEnd || right + same < rightEnd) {
      differences.push({
        line,
        expected: left < leftEnd ? spellOut(report.subarray(left, leftEnd), same) : null,
        printed: right < rightEnd ? spellOut(printed.subarray(right, rightEnd), same) : null,
      });
    }
    [left, right] = [leftEnd, rightEnd];
  }
  return differences;
}

function* verdicts(output: Uint8Array, frame: Frame): Generator<Statement, undefined> {
  for (const statement of readOutput(output)) {
    frame.add(statement);
    if (statement.kind === 'verdict' || statement.kind === 'unclear') yield statement;
  }
}

function sayTheSame(report: Uint8Array, printed: Uint8Array): boolean {
  const [expectedFrame, frame] = [new Frame(), new Frame()];
  const said = verdicts(printed, frame);
  for (const expected of verdicts(report, expectedFrame)) {
    const actual = said.next().value;
    if (expected.kind !== 'verdict' || actual?.kind !== 'verdict') return false;
    if (actual.valid !== expected.valid || actual.score !== expected.score) return false;
    if (actual.word.toUpperCase() !== expected.word.toUpperCase()) return false;
  }
  return (
    said.next().done === true &&
    frame.total === expectedFrame.total &&
    frame.board.toUpperCase() === expectedFrame.board
  );
}
