import type { Diagnosis } from '../diagnosis.ts';
import { hasBoardAndTotal, type Output, printedRows } from '../outputs.ts';
import { firstDifference } from '../wording/example.ts';
import { reportText } from '../wording/report-lines.ts';
import { contrast, diagnosisOf } from '../wording/sentences.ts';

/** One is named only when the printed line, as spelt out and without that ending, is the right one. */
const wrongLineEnds: readonly { readonly pattern: RegExp; readonly does: string }[] = [
  { pattern: /·+$/, does: 'prints a space (shown as ·) at the end of a line' },
  { pattern: /·+\\r$/, does: 'ends a line with a space (shown as ·) and \\r\\n instead of \\n' },
  { pattern: /\\r$/, does: 'ends lines with \\r\\n instead of \\n' },
  { pattern: /⟨no newline⟩$/, does: 'leaves out the newline at the end of the report' },
];

/** What the program said, right or wrong, in the report's form. */
const inRightForm = (output: Output): Uint8Array =>
  new TextEncoder().encode(reportText(printedRows(output), output.verdicts, output.total));

const hasRightTotal = ({ testCase, total }: Output): boolean => total === testCase.result.totals.score;

export function diagnoseForm(outputs: readonly Output[]): Diagnosis[] {
  const whole = outputs.filter((output) => !output.matches && output.verdicts.length > 0 && hasBoardAndTotal(output));
  // An example should not hold up a wrong verdict as the line to print.
  const rightTotalsFirst = [...whole.filter(hasRightTotal), ...whole.filter((output) => !hasRightTotal(output))];
  for (const output of rightTotalsFirst) {
    const example = firstDifference(output, inRightForm(output));
    if (example.expected === null && example.printed === null) continue;
    const lineEnd = wrongLineEnds.find(({ pattern }) => example.printed?.replace(pattern, '') === example.expected);
    return [diagnosisOf({ id: 'format', does: lineEnd?.does, instance: contrast(example), example })];
  }
  return [];
}
