import type { Result, WordResult } from '../../engine/check/result.ts';
import type { Graded } from '../cases/case.ts';
import type { Ending } from './ending.ts';
import { Frame, readOutput, type Verdict, wordAsRead } from './read-output.ts';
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

/** The engine's answer, as bytes and as data. A `Case` is one. */
export interface Expected {
  readonly report: Uint8Array;
  readonly result: Result;
}

/** The result takes an object for each word, so it is built only when asked for. An exact match never asks. */
export function expectedOf(graded: Graded): Expected {
  return {
    report: graded.report(),
    get result(): Result {
      return graded.result();
    },
  };
}

const mostDifferences = 5;

/** Room for a debugging line or two about every word. Anything longer is not a report in another form. */
export const longestForm = (report: Uint8Array): number => 8 * report.length + 65_536;

export function compareOutput(expected: Expected, printed: Uint8Array, ending?: Ending): Comparison {
  const differences = firstDifferences(expected.report, printed);
  if (ending && ending.kind !== 'exited') return { outcome: ending.kind, differences };
  if (differences.length === 0) return { outcome: 'match', differences };
  const form = printed.length <= longestForm(expected.report) && agreesWith(expected.result, printed);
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

/** Whether the output has the result's board, verdicts, scores and total. It stops at the first wrong verdict. */
function agreesWith({ board, words, totals }: Result, printed: Uint8Array): boolean {
  const frame = new Frame();
  let count = 0;
  for (const statement of readOutput(printed)) {
    if (statement.kind === 'unclear') return false;
    frame.add(statement);
    if (statement.kind !== 'verdict') continue;
    const expected = words[count++];
    if (!expected || !sameVerdict(expected, statement)) return false;
  }
  return count === words.length && frame.total === totals.score && frame.board.toUpperCase() === board.flat().join('');
}

function sameVerdict(expected: WordResult, printed: Verdict): boolean {
  const { word, number = expected.score } = wordAsRead(expected.word);
  return (
    printed.valid === expected.valid && printed.score === number && printed.word.toUpperCase() === word.toUpperCase()
  );
}
