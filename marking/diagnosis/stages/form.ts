import { allOf } from '../../../engine/wording.ts';
import { differingLines } from '../../output/differences/align-lines.ts';
import { readerOf } from '../../output/reader/report-reader.ts';
import type { Diagnosis, Example } from '../diagnosis.ts';
import { hasBoardAndTotal, type Output, printedRows } from '../outputs.ts';
import { exampleOf } from '../wording/example.ts';
import { formFaultsIn } from '../wording/form-faults.ts';
import { reportText, wordingOf } from '../wording/report-lines.ts';
import { contrast, diagnosisOf } from '../wording/sentences.ts';

/** A program prints every case in much the same form, so a few show all its faults. */
const mostOutputsRead = 4;
const mostFaultsNamed = 3;

/** What the program said, right or wrong, in the report's form. */
const inRightForm = (output: Output): Uint8Array =>
  new TextEncoder().encode(reportText(printedRows(output), output.verdicts, output.total, wordingOf(output.testCase)));

const hasRightTotal = ({ testCase, total }: Output): boolean => total === testCase.result.totals.score;

function describeFaults(faults: readonly string[]): string | undefined {
  if (faults.length === 0) return undefined;
  if (faults.length <= mostFaultsNamed) return allOf(faults);
  return allOf([...faults.slice(0, mostFaultsNamed), 'has other faults of form']);
}

/** Names the kinds of fault in these outputs, each beside the report that it should have been. */
export function describeForm(outputs: readonly Output[], reportFor: (output: Output) => Uint8Array): Diagnosis[] {
  const faults = new Set<string>();
  let example: Example | undefined;
  let outputsRead = 0;
  for (const output of outputs) {
    const pairs = [...differingLines(reportFor(output), output.printed, readerOf(output.testCase))];
    const [first] = pairs;
    if (!first) continue;
    example ??= exampleOf(output.testCase, first);
    for (const fault of pairs.flatMap(formFaultsIn)) faults.add(fault);
    outputsRead++;
    if (outputsRead === mostOutputsRead) break;
  }
  if (!example) return [];
  const key = example.printed?.includes('·') ? ', where · is a space' : '';
  return [diagnosisOf({ id: 'format', does: describeFaults([...faults]), instance: contrast(example) + key, example })];
}

export function diagnoseForm(outputs: readonly Output[]): Diagnosis[] {
  const differing = outputs.filter(({ matches, printsPlainQ }) => !matches && !printsPlainQ);
  const whole = differing.filter((output) => output.verdicts.length > 0 && hasBoardAndTotal(output));
  // An example should not hold up a wrong verdict as the line to print.
  const rightTotalsFirst = [...whole.filter(hasRightTotal), ...whole.filter((output) => !hasRightTotal(output))];
  return describeForm(rightTotalsFirst, inRightForm);
}
