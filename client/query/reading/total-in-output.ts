// A total is null where the program printed none, or two that disagree.
import type { Case } from '../../../marking/cases/case.ts';
import type { Difference } from '../../../marking/output/compare-output.ts';
import type { Ending } from '../../../marking/output/ending.ts';
import { readOutput } from '../../../marking/output/read-output.ts';
import { readerOf } from '../../../marking/output/reader/report-reader.ts';
import { answerOn, EXITED } from '../../../marking/solve/output/answer.ts';
import { partsOf, printedFor } from '../../../marking/tasks/parts.ts';

/** As marking reads it. Of a report in several parts, it is the first part's, as the score of the row is. */
export function totalIn(testCase: Case, output: Uint8Array, ending: Ending = EXITED): number | null {
  const [name, part] = partsOf(testCase)[0] ?? ['check', testCase];
  const printed = printedFor(name, testCase, output);
  const total =
    name === 'solve' ? answerOn(part, { printed, ending }).total?.total : readOutput(printed, readerOf(part)).total;
  return total !== undefined && Number.isFinite(total) ? total : null;
}

/** A record lists no more than this, so a list of this length may have left the total out. */
const MOST_DIFFERENCES = 5;

/** How a difference shows a line's end. Any other spelling-out makes the line unreadable, and the total unknown. */
const SPELT_ENDING = /·*(?:\\r)?(?:⟨no newline⟩)?$/;

/** Undefined where the differences do not tell. */
export function totalByDifferences(testCase: Case, differences: readonly Difference[]): number | null | undefined {
  const totalOf = (line: string | null): number | null =>
    line === null ? null : totalIn(testCase, Buffer.from(`${line.replace(SPELT_ENDING, '')}\n`));
  const ofTheTotal = differences.find(({ expected }) => totalOf(expected) !== null);
  const hasOtherTotal = differences.some((each) => each !== ofTheTotal && totalOf(each.printed) !== null);
  if (hasOtherTotal) return undefined;
  if (ofTheTotal && ofTheTotal.printed !== null) return totalOf(ofTheTotal.printed) ?? undefined;

  // Of a report in several parts, only the worst part's differences are listed.
  const areAllListed = differences.length < MOST_DIFFERENCES && !testCase.parts;
  if (!areAllListed) return undefined;
  return ofTheTotal ? null : testCase.result.totals.score;
}
