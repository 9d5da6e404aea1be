// Where a program's output is compared, as in a marked run, the totals and the report are still the grader's own.
// Without a label they would pass for the student's.
import type { Difference } from '../../marking/output/compare-output.ts';
import type { Row } from '../../pipeline/row.ts';
import { info, type Notice } from '../notice.ts';

export const hasOutput = ({ output }: Pick<Row, 'output'>): boolean => output !== undefined;

export const WHOSE_SCORES =
  "The scores and the counts of words are the answer key's. The output says how each program did";

export const SCORES_ARE_THE_KEYS = `${WHOSE_SCORES}, and the command "marks" gives a marked class's marks.`;

/** To go with one submission's report or JSON. */
export function aboutTheKey(outcome: string, differences: readonly Difference[]): Notice {
  const shown = (line: string | null): string => (line === null ? 'nothing' : `"${line}"`);
  const lines = differences.map(
    ({ line, expected, printed }) => `  line ${line}: expected ${shown(expected)}, printed ${shown(printed)}`,
  );
  const heading = `This report and its score are the answer key's, not the program's. The program's outcome: ${outcome}.`;
  return info([heading, ...lines].join('\n'));
}
