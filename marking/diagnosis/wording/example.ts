import type { Case } from '../../cases/case.ts';
import { differingLines } from '../../output/differences/align-lines.ts';
import { differenceOf, mainDifferences } from '../../output/differences/differences.ts';
import type { LinePair } from '../../output/differences/pair-gap.ts';
import type { Statement } from '../../output/read-line.ts';
import { readerOf } from '../../output/reader/report-reader.ts';
import { spellOut } from '../../output/spell-out.ts';
import type { Example } from '../diagnosis.ts';

/** A word or a line, short and with every character showing. */
export const speltOut = (text: string): string => spellOut(new TextEncoder().encode(`${text}\n`));

/** A verdict that is given by silence has no line. */
export const speltLine = (line: string): string | null => (line === '' ? null : speltOut(line));

export const exampleOn = ({ name, result }: Case, expected: string | null, printed: string | null): Example => ({
  case: name,
  board: result.board,
  expected,
  printed,
});

interface PrintedOnCase {
  readonly testCase: Case;
  readonly printed: Uint8Array;
}

export function exampleOf(testCase: Case, pair: LinePair): Example {
  const { expected, printed } = differenceOf(pair);
  return exampleOn(testCase, expected, printed);
}

/** The difference from the report that matters most. */
export function mainDifference({ testCase, printed }: PrintedOnCase): Example {
  const [first] = mainDifferences(testCase.report, printed, readerOf(testCase));
  return exampleOn(testCase, first?.expected ?? null, first?.printed ?? null);
}

/** The first line of this kind that is missing, extra or about something else, such as another word. */
export function misplacedLine({ testCase, printed }: PrintedOnCase, kind: Statement['kind']): LinePair | undefined {
  for (const pair of differingLines(testCase.report, printed, readerOf(testCase))) {
    const isOfKind = (pair.expected ?? pair.printed)?.meaning.statement?.kind === kind;
    if (isOfKind && pair.expected?.meaning.subject !== pair.printed?.meaning.subject) return pair;
  }
  return undefined;
}

export function differenceAbout(output: PrintedOnCase, kind: Statement['kind']): Example {
  const pair = misplacedLine(output, kind);
  return pair ? exampleOf(output.testCase, pair) : mainDifference(output);
}

/** The first of the items whose word is shortest, which makes the clearest example. */
export function withShortestWord<T extends { readonly word: string }>(items: readonly T[]): T | undefined {
  let best: T | undefined;
  for (const item of items) {
    if (!best || item.word.length < best.word.length) best = item;
  }
  return best;
}
