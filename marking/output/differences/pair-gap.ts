import type { Line } from './lines.ts';

/** A line of the report, and the program's line that stands for it. One of them may be missing. */
export interface LinePair {
  readonly expected?: Line;
  readonly printed?: Line;
}

type StandsFor = (expected: Line, printed: Line) => boolean;

function isOfSameKind({ meaning: expected }: Line, { meaning: printed }: Line): boolean {
  if (!expected.statement || expected.statement.kind !== printed.statement?.kind) return false;
  if (expected.statement.kind !== 'row' || printed.statement.kind !== 'row') return true;
  // Any word alone on a line reads as a row.
  return printed.statement.spaced || printed.statement.letters.length === expected.statement.letters.length;
}

const isSameText: StandsFor = ({ meaning }, printed) =>
  meaning.subject !== '' && meaning.subject === printed.meaning.subject;

function mayBeReworded({ meaning: { statement, subject } }: Line, { meaning: printed }: Line): boolean {
  if (subject === '' || printed.subject === '' || printed.statement?.kind === 'verdict') return false;
  if (printed.statement?.kind === 'unclear') return true;
  if (statement?.kind === 'verdict') return printed.text.toUpperCase().split(/\W+/).includes(statement.word);
  if (statement?.kind === 'total') return /\d/.test(printed.text);
  return statement === undefined && !(printed.statement?.kind === 'row' && printed.statement.spaced);
}

const areBlank: StandsFor = (expected, printed) => expected.meaning.subject === '' && printed.meaning.subject === '';

/** The surest first. Each pairs only the lines between those that are paired already. */
const tests: readonly StandsFor[] = [isOfSameKind, isSameText, mayBeReworded, areBlank];

const mostLinesSearched = 500;

/** Pairs the lines that lie between two places where the report and the output agree. */
export function* pairGap(expected: readonly Line[], printed: readonly Line[], level = 0): Generator<LinePair> {
  const standsFor = tests[level];
  if (!standsFor || expected.length === 0 || printed.length === 0) {
    for (const line of expected) yield { expected: line };
    for (const line of printed) yield { printed: line };
    return;
  }
  let expectedAt = 0;
  let printedAt = 0;
  for (const [index, line] of expected.entries()) {
    const searched = printed.slice(printedAt, printedAt + mostLinesSearched);
    const found = searched.findIndex((other) => standsFor(line, other));
    if (found < 0) continue;
    yield* pairGap(expected.slice(expectedAt, index), searched.slice(0, found), level + 1);
    yield { expected: line, printed: searched[found] };
    expectedAt = index + 1;
    printedAt += found + 1;
  }
  yield* pairGap(expected.slice(expectedAt), printed.slice(printedAt), level + 1);
}
