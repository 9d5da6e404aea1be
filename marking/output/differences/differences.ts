import type { Cell } from '../../../engine/board.ts';
import type { Statement } from '../read-line.ts';
import { readOutput } from '../read-output.ts';
import type { ReportReader } from '../reader/report-reader.ts';
import { spellOut } from '../spell-out.ts';
import { differingLines } from './align-lines.ts';
import { commonStart } from './lines.ts';
import type { LinePair } from './pair-gap.ts';

/** A side is null where it has no such line. Invisible characters and bad bytes are spelt out. */
export interface Difference {
  /** In the report. For a line that the report lacks, in the program's output. */
  readonly line: number;
  readonly expected: string | null;
  readonly printed: string | null;
  /** For a word that was missed or wrongly found: a sentence on where it is or why it is not, and cells to draw. */
  readonly why?: string;
  readonly cells?: readonly Cell[];
}

const mostDifferences = 5;

export function differenceOf({ expected, printed }: LinePair): Difference {
  const focus = expected && printed ? commonStart(expected.bytes, printed.bytes) : 0;
  return {
    line: expected?.number ?? printed?.number ?? 1,
    expected: expected ? spellOut(expected.bytes, focus) : null,
    printed: printed ? spellOut(printed.bytes, focus) : null,
  };
}

/** The first few, in the order of the lines. */
export function firstDifferences(report: Uint8Array, printed: Uint8Array, reader?: ReportReader): Difference[] {
  const differences: Difference[] = [];
  for (const pair of differingLines(report, printed, reader)) {
    differences.push(differenceOf(pair));
    if (differences.length === mostDifferences) break;
  }
  return differences;
}

/** `doubtful` is an extra line that may be harmless, such as a debugging line that reads as a total. */
type Gravity = 'substance' | 'doubtful' | 'form';

function saysTheSame(expected: Statement, printed: Statement | undefined): boolean {
  if (expected.kind === 'total') return printed?.kind === 'total' && printed.score === expected.score;
  if (expected.kind !== 'verdict' || printed?.kind !== 'verdict') return false;
  const isSameWord = printed.word.toUpperCase() === expected.word.toUpperCase();
  return isSameWord && printed.valid === expected.valid && printed.score === expected.score;
}

function gravityOf({ expected, printed }: LinePair, hasRightBoard: () => boolean): Gravity {
  const wanted = expected?.meaning.statement;
  const said = printed?.meaning.statement;
  const isSameSubject = expected?.meaning.subject === printed?.meaning.subject;
  if (wanted?.kind === 'row') return isSameSubject || hasRightBoard() ? 'form' : 'substance';
  if (wanted) return saysTheSame(wanted, said) ? 'form' : 'substance';
  // One line in place of the title and all the rest says why the program gave up.
  if (expected && printed?.isLast && !isSameSubject) return 'substance';
  if (said?.kind === 'verdict') return 'substance';
  if (said?.kind === 'row') return said.spaced && !hasRightBoard() ? 'doubtful' : 'form';
  return said ? 'doubtful' : 'form';
}

/** Room for any board, and for what is printed before it. */
const boardBytes = 16_384;

/** The few that matter most. A wrong or missing row, verdict, score or total comes before any fault of form. */
export function mainDifferences(report: Uint8Array, printed: Uint8Array, reader?: ReportReader): Difference[] {
  const boardIn = (bytes: Uint8Array): string => readOutput(bytes.subarray(0, boardBytes), reader).board.toUpperCase();
  let isRightBoard: boolean | undefined;
  function hasRightBoard(): boolean {
    isRightBoard ??= boardIn(printed) === boardIn(report);
    return isRightBoard;
  }

  const found: Record<Gravity, LinePair[]> = { substance: [], doubtful: [], form: [] };
  for (const pair of differingLines(report, printed, reader)) {
    const ofItsGravity = found[gravityOf(pair, hasRightBoard)];
    if (ofItsGravity.length < mostDifferences) ofItsGravity.push(pair);
    if (found.substance.length === mostDifferences) break;
  }
  return [...found.substance, ...found.doubtful, ...found.form].slice(0, mostDifferences).map(differenceOf);
}
