// A mark stands only if the pipeline, too, has graded exactly the recorded files to the recorded outcome.
// A marking that has seen this says so in the record, and the rows are not asked again.

import { withDisplayNames } from '../../marking/marks/display-names.ts';
import type { MarkedRun, MarkedStudent } from '../../marking/marks/marked-run.ts';
import { identityOf } from '../../marking/marks/merging/pair-up.ts';
import type { RunRecord } from '../../marking/marks/run-record.ts';
import type { StudentRecord, Trial } from '../../marking/marks/student-record.ts';
import { workOutMarks } from '../../marking/marks/work-out-marks.ts';
import { groupBy } from '../../marking/names.ts';
import { digestOf } from '../digest.ts';
import { submissionFiles } from '../keys.ts';
import type { Row, RowsByPath } from '../row.ts';
import { withoutStaleHints } from './hints/current-hints.ts';
import { withoutStaleMending } from './mending.ts';
import { withoutStaleChecks } from './stale-overrides.ts';
import type { StudentId } from './stored/records.ts';
import { rulesDigestOfRun } from './stored/run-files.ts';
import { submissionOf } from './stored/trial-files.ts';
import { currentTrials, isOfAnOlderComparison, isUnfinished } from './what-holds.ts';

export const rowOf = (rows: RowsByPath, student: StudentId, trial: Trial): Row | undefined =>
  rows.get(submissionOf(student, trial.case).path);

const isOfTheFiles = (row: Row, trial: Trial): boolean =>
  submissionFiles.every((name) => row.inputs[name] === trial.inputs[name]);

/** Any S3 client can put a dictionary into a run of the exam. Its rows are then by other rules, and say nothing of a mark. */
const isByDictionaryRules = (row: Row, run: RunRecord): boolean =>
  'dictionary.txt' in row.inputs && !('assignment.yaml' in row.inputs) && rulesDigestOfRun(run) === undefined;

/** Whether the pipeline gave these very files another outcome, under the same course. */
export function disagrees(row: Row | undefined, trial: Trial, run: RunRecord): row is Row {
  if (row?.status !== 'graded' || !isOfTheFiles(row, trial) || isByDictionaryRules(row, run)) return false;
  return row.rulesDigest === rulesDigestOfRun(run) && row.output !== trial.outcome;
}

/** A disagreement that has not been looked into yet. */
export function disputes(row: Row | undefined, trial: Trial, run: RunRecord): boolean {
  return disagrees(row, trial, run) && (row.output ?? '') !== trial.overrules;
}

function whyNotConfirmed(row: Row | undefined, trial: Trial, run: RunRecord): string | undefined {
  if (!row) return 'is missing';
  if (row.status !== 'graded' && !isByDictionaryRules(row, run)) return `is "${row.status}" (${row.message})`;
  if (!isOfTheFiles(row, trial)) return 'is not of the files that were recorded';
  if (row.rulesDigest !== rulesDigestOfRun(run)) return "is not by the run's assignment";
  // After an upgrade, a regraded row is by another comparison. The next `mark` adopts that, and lists what it changes.
  if (isOfAnOlderComparison(trial)) return undefined;
  if (disputes(row, trial, run)) return `is "${row.output}" where "${trial.outcome}" was recorded`;
  return undefined;
}

/** Of all that rows confirm. Stored runs rely on its exact form. */
export function resultsDigest({ build, trials }: StudentRecord): string {
  const results = trials.map((trial) => [trial.case, trial.outcome, submissionFiles.map((name) => trial.inputs[name])]);
  return digestOf(JSON.stringify([build?.digest, results]));
}

export const isConfirmed = (record: StudentRecord): boolean => record.lastMark?.confirmed === resultsDigest(record);

// S3 has no transactions, so two markings can give one new student two folders: when they spell the name in two ways,
// or when a deletion frees a namesake's folder between them. Only one of the two would get later work.
const STORED_TWICE =
  'Two markings at once stored this student twice, so neither row has a mark. Mark the class under another --run.';

const STOPPED = 'Marking was stopped before it got this far. Run mark again.';
const NOT_YET = 'The stack has not marked this yet.';

/** A run's marks. A student whose results are unfinished or unconfirmed is an `error`. A dry run has no `rows`. */
export function marksOf(name: string, run: RunRecord, records: readonly StudentRecord[], rows?: RowsByPath): MarkedRun {
  const byIdentity = groupBy(records, identityOf);

  function whyNoMark(record: StudentRecord): string | undefined {
    if (byIdentity.get(identityOf(record))?.length !== 1) return STORED_TWICE;
    if (isUnfinished(record, run)) return run.fromInbox ? NOT_YET : STOPPED;
    if (!rows || isConfirmed(record)) return undefined;
    for (const trial of currentTrials(record, run)) {
      const why = whyNotConfirmed(rowOf(rows, { run: name, folder: record.folder }, trial), trial, run);
      if (why) return `The result of the case ${trial.case} ${why}. ${run.fromInbox ? NOT_YET : 'Run mark again.'}`;
    }
    return undefined;
  }
  return workOutMarks(
    name,
    run,
    records.map((record) => withoutStaleChecks(withoutStaleHints(withoutStaleMending(record, run), run))),
    whyNoMark,
  );
}

/** By each student's folder, since a name can change. */
export function marksByFolder(
  name: string,
  run: RunRecord,
  records: readonly StudentRecord[],
  rows?: RowsByPath,
): Map<string, MarkedStudent> {
  const folders = new Map(withDisplayNames(records).map(({ displayName, record }) => [displayName, record.folder]));
  const { students } = marksOf(name, run, records, rows);
  return new Map(students.map((each) => [folders.get(each.student) ?? each.student, each]));
}
