import { differenceLines } from '../../marking/marks/findings.ts';
import type { Difference } from '../../marking/output/compare-output.ts';
import type { Row } from '../../pipeline/row.ts';
import { hasOutput } from '../rows/answer-key.ts';
import { type Fault, junitXml, type TestCase } from './junit.ts';

/** Where each program's output first differs from the report, by the row's path. */
export type DifferencesByPath = ReadonlyMap<string, readonly Difference[]>;

/** One suite for the run, and one test for each row. */
export function rowsJunit(run: string, rows: readonly Row[], differences: DifferencesByPath): Iterable<string> {
  const tests = rows.map(
    (row): TestCase => ({ name: row.path, fault: faultOf(row, differences.get(row.path)), output: totalsOf(row) }),
  );
  return junitXml(run, [{ name: run, tests }]);
}

function faultOf({ status, message, output }: Row, differences: readonly Difference[] = []): Fault | undefined {
  // Also for a row that is waiting. As a skipped test it would leave the build green.
  if (status !== 'graded') return { kind: 'error', type: status, message };
  if (output === undefined || output === 'match') return undefined;
  const summary = `The program's outcome: ${output}.`;
  const details = [summary, ...differences.flatMap(differenceLines)].join('\n');
  return { kind: 'failure', type: output, message: summary, details };
}

function totalsOf(row: Row): string | undefined {
  if (row.status !== 'graded') return undefined;
  const heading = hasOutput(row) ? "The answer key's score" : 'Score';
  return `${heading}: ${row.score}, with ${row.valid} valid and ${row.invalid} invalid.`;
}
