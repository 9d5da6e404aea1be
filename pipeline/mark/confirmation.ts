// A mark stands only if the pipeline, too, has graded exactly the recorded files to the recorded outcome.

import type { MarkedRun } from '../../marking/marks/marked-run.ts';
import type { RunRecord } from '../../marking/marks/run-record.ts';
import type { StudentRecord, Trial } from '../../marking/marks/student-record.ts';
import { workOutMarks } from '../../marking/marks/work-out-marks.ts';
import { submissionFiles } from '../keys.ts';
import type { Row, RowsByPath } from '../row.ts';
import type { StudentId } from './stored/records.ts';
import { submissionOf } from './stored/trial-files.ts';
import { currentTrials, isUnfinished } from './what-holds.ts';

export const rowOf = (rows: RowsByPath, student: StudentId, trial: Trial): Row | undefined =>
  rows.get(submissionOf(student, trial.case).path);

const isOfTheFiles = (row: Row, trial: Trial): boolean =>
  submissionFiles.every((name) => row.inputs[name] === trial.inputs[name]);

/** Any S3 client can put a dictionary into a marked run. Its rows are then by other rules, and say nothing of a mark. */
const isByDictionaryRules = (row: Row): boolean => 'dictionary.txt' in row.inputs;

/** Whether the pipeline gave these very files another outcome. */
export function disagrees(row: Row | undefined, trial: Trial): row is Row {
  if (row?.status !== 'graded' || !isOfTheFiles(row, trial) || isByDictionaryRules(row)) return false;
  return row.output !== trial.outcome;
}

/** A disagreement that has not been looked into yet. */
export function disputes(row: Row | undefined, trial: Trial): boolean {
  return disagrees(row, trial) && (row.output ?? '') !== trial.overrules;
}

function whyNotConfirmed(row: Row | undefined, trial: Trial): string | undefined {
  if (!row) return 'is missing';
  if (row.status !== 'graded' && !isByDictionaryRules(row)) return `is "${row.status}" (${row.message})`;
  if (!isOfTheFiles(row, trial)) return 'is not of the files that were recorded';
  if (disputes(row, trial)) return `is "${row.output}" where "${trial.outcome}" was recorded`;
  return undefined;
}

/** A run's marks. A student whose results are unfinished or unconfirmed is an `error`. A dry run has no `rows`. */
export function marksOf(name: string, run: RunRecord, records: readonly StudentRecord[], rows?: RowsByPath): MarkedRun {
  function whyNoMark(record: StudentRecord): string | undefined {
    if (isUnfinished(record, run)) return 'Marking was stopped before it got this far. Run mark again.';
    if (!rows) return undefined;
    for (const trial of currentTrials(record, run)) {
      const why = whyNotConfirmed(rowOf(rows, { run: name, folder: record.folder }, trial), trial);
      if (why) return `The result of the case ${trial.case} ${why}. Run mark again.`;
    }
    return undefined;
  }
  return workOutMarks(name, run, records, whyNoMark);
}
