// Which of a student's stored results still hold, and so whether they need a marking job.
import type { RunRecord } from '../../marking/marks/run-record.ts';
import type { Build, StudentRecord, Trial } from '../../marking/marks/student-record.ts';
import { COMPARISON_VERSION, DIAGNOSIS_VERSION } from '../../marking/versions.ts';
import { inputKey, submissionFiles } from '../keys.ts';
import { buildDigest } from './stored/digests.ts';
import type { StudentId } from './stored/records.ts';
import { type FileVersions, submissionOf, trialKeys } from './stored/trial-files.ts';

/** All that is stored for one student. */
export interface StudentState {
  readonly id: StudentId;
  readonly run: RunRecord;
  readonly record: StudentRecord;
  /** The files that marking has stored for them. */
  readonly files: FileVersions;
}

/** The build, if it is of the present source, runner, flags and limits. */
export function currentBuild(record: StudentRecord, run: RunRecord): Build | undefined {
  return record.build?.digest === buildDigest(record, run) ? record.build : undefined;
}

/** The trials of the current build on the run's present cases, in the order of the cases. */
export function currentTrials(record: StudentRecord, run: RunRecord): Trial[] {
  if (!currentBuild(record, run)?.compiled) return [];
  return run.cases.flatMap(({ name, digest }) => {
    const trial = record.trials.find((each) => each.case === name);
    return trial?.caseDigest === digest ? [trial] : [];
  });
}

/** Whether the record lacks something that a mark needs. */
export function isUnfinished(record: StudentRecord, run: RunRecord): boolean {
  if (!record.source) return false;
  const build = currentBuild(record, run);
  if (!build) return true;
  if (!build.compiled) return false;
  const isOfTheseCases =
    record.trials.length === run.cases.length && currentTrials(record, run).length === run.cases.length;
  return !isOfTheseCases || record.diagnoses === undefined;
}

/** The current trials whose files are in the bucket just as they were recorded. */
export function intactTrials({ id, run, record, files }: StudentState): Trial[] {
  return currentTrials(record, run).filter((trial) => {
    const submission = submissionOf(id, trial.case);
    return submissionFiles.every((name) => {
      const version = files.get(inputKey(submission, name));
      return version !== undefined && version === trial.inputs[name];
    });
  });
}

/** The keys of the files that belong to none of `trials`. */
export function outdatedFiles({ id, files }: StudentState, trials: readonly Trial[]): string[] {
  const kept = new Set(trials.flatMap((trial) => trialKeys(id, trial.case)));
  return [...files.keys()].filter((key) => !kept.has(key));
}

export function needsRunning(state: StudentState): boolean {
  const { record, run } = state;
  if (!record.source || record.unreadable) return false;
  const build = currentBuild(record, run);
  if (!build) return true;
  return build.compiled && intactTrials(state).length < run.cases.length;
}

export const isOfAnOlderComparison = ({ comparisonVersion = 0 }: Trial): boolean =>
  comparisonVersion < COMPARISON_VERSION;

export function needsMarking(state: StudentState): boolean {
  const { record } = state;
  if (record.unreadable) return false;
  if (record.fault !== undefined || needsRunning(state)) return true;

  const trials = intactTrials(state);
  if (trials.length < record.trials.length || outdatedFiles(state, trials).length > 0) return true;
  if (trials.length === 0) return false;
  const { diagnoses, diagnosisVersion = 0 } = record;
  return diagnoses === undefined || diagnosisVersion < DIAGNOSIS_VERSION || trials.some(isOfAnOlderComparison);
}
