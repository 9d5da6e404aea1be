// The total that a program printed is in no record. It is read from the stored output.txt. Where there is none, or
// under the Reader policy, which may not read it, the differences that the record lists often tell.
import pMap from 'p-map';
import { courseOf } from '../../../assignment/course.ts';
import { plural } from '../../../engine/wording.ts';
import type { Case } from '../../../marking/cases/case.ts';
import type { RunRecord } from '../../../marking/marks/run-record.ts';
import { hasRightAnswer } from '../../../marking/output/compare-output.ts';
import { inputKey } from '../../../pipeline/keys.ts';
import { prepareExam } from '../../../pipeline/mark/stored/exams.ts';
import { warning } from '../../../views/notice.ts';
import { asGraderError } from '../../connection.ts';
import type { OfStudent, TrialOnCase } from '../tables/mark-tables.ts';
import type { Reading } from './reading.ts';
import { totalByDifferences, totalIn } from './total-in-output.ts';

export interface StoredTrial extends OfStudent<TrialOnCase> {
  readonly outputVersion: string | undefined;
}

export async function withPrintedTotals(
  { store, reporter, copy }: Reading,
  run: string,
  record: RunRecord,
  trials: readonly StoredTrial[],
): Promise<readonly StoredTrial[]> {
  if (trials.length === 0 || !courseOf(record.settings).report.total.includes('{total}')) return trials;
  const cases = new Map(prepareExam(record).cases.map((testCase) => [testCase.name, testCase]));
  let isDenied = false;
  let unknown = 0;

  async function outputOf({ fact: { path }, outputVersion }: StoredTrial): Promise<Uint8Array | undefined> {
    if (isDenied || path === undefined || outputVersion === undefined) return undefined;
    try {
      const stored = await copy.bucketAt(outputVersion).get(inputKey({ run, path }, 'output.txt'));
      return stored?.version === outputVersion ? stored.body : undefined;
    } catch (error) {
      if (asGraderError(error, store.name).code !== 'access-denied') throw error;
      isDenied = true;
      return undefined;
    }
  }

  async function totalOf(trial: StoredTrial, testCase: Case): Promise<number | null | undefined> {
    const { result } = trial.fact;
    if (hasRightAnswer(result)) return testCase.result.totals.score;
    const output = await outputOf(trial);
    return output ? totalIn(testCase, output, result.ending) : totalByDifferences(testCase, result.differences);
  }

  async function withTotal(trial: StoredTrial): Promise<StoredTrial> {
    const testCase = cases.get(trial.fact.testCase.name);
    const printedTotal = testCase && (await totalOf(trial, testCase));
    if (printedTotal === undefined) unknown++;
    return { ...trial, fact: { ...trial.fact, printedTotal } };
  }

  const withTotals = await pMap(trials, withTotal, { concurrency: store.concurrency, signal: reporter.signal });
  copy.forgetUnread('submissions', run);
  if (unknown > 0) {
    const why = isDenied ? "Your policy may not read programs' output" : 'Their output is not stored';
    const what = `In the run ${run}, printed_total is NULL for ${plural(unknown, 'trial')} that may have printed one.`;
    reporter.closeWith(warning(`${what} ${why}, and the records do not tell.`));
  }
  return withTotals;
}
