// A program is never run twice on one case, since it might not do the same again. What it printed is read back.

import type { Case } from '../../../marking/cases/case.ts';
import type { RunRecord } from '../../../marking/marks/run-record.ts';
import type { Trial } from '../../../marking/marks/student-record.ts';
import type { Attempt } from '../../../marking/output/ending.ts';
import { compareAttempt } from '../../../marking/tasks/compare-attempt.ts';
import { COMPARISON_VERSION } from '../../../marking/versions.ts';
import { eachDone } from '../../all-done.ts';
import { inputKey } from '../../keys.ts';
import type { Row, RowsByPath } from '../../row.ts';
import type { MarkingStore } from '../../stores.ts';
import { disagrees, disputes, rowOf } from '../confirmation.ts';
import { intactTrials, isOfAnOlderComparison, type StudentState } from '../what-holds.ts';
import { submissionOf } from './trial-files.ts';

export interface StoredAttempt {
  readonly trial: Trial;
  readonly attempt: Attempt;
}

/**
 * A student's intact trials with their output, by case. An outcome is derived again if an older comparison gave it,
 * or if one of `rows` disputes it.
 */
export async function readAttempts(
  store: MarkingStore,
  state: StudentState,
  cases: readonly Case[],
  rows?: RowsByPath,
): Promise<Map<Case, StoredAttempt>> {
  const trials = new Map(intactTrials(state).map((trial) => [trial.case, trial]));
  const found = new Map<Case, StoredAttempt>();

  async function read(testCase: Case): Promise<void> {
    const trial = trials.get(testCase.name);
    if (!trial) return;
    const row = rows && rowOf(rows, state.id, trial);
    const stands = !isOfAnOlderComparison(trial) && !disputes(row, trial, state.run);
    const printed = stands && trial.outcome === 'match' ? testCase.report : await outputOf(trial);
    if (!printed) return;
    const attempt = { printed, ending: trial.ending };
    found.set(testCase, { attempt, trial: stands ? trial : comparedAgain(trial, testCase, attempt, row, state.run) });
  }

  /** Undefined if it was replaced a moment ago. The case is then run again. */
  async function outputOf(trial: Trial): Promise<Uint8Array | undefined> {
    const stored = await store.bucket.get(inputKey(submissionOf(state.id, trial.case), 'output.txt'));
    return stored?.version === trial.inputs['output.txt'] ? stored?.body : undefined;
  }

  await eachDone(cases, store.concurrency, read);
  return found;
}

/** A stack of another release may compare in another way for ever. This comparison then stands, and says so. */
function comparedAgain(
  stored: Trial,
  testCase: Case,
  { printed, ending }: Attempt,
  row: Row | undefined,
  run: RunRecord,
): Trial {
  const trial = { ...stored, ...compareAttempt(testCase, printed, ending), comparisonVersion: COMPARISON_VERSION };
  return disagrees(row, trial, run) ? { ...trial, overrules: row.output ?? '' } : trial;
}
