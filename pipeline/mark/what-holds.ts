// Which of a student's stored results still hold, and so whether they need a marking job.

import { weightOf } from '../../assignment/settings.ts';
import { stopsEndless } from '../../marking/endless/short-limits.ts';
import { wasStoppedEarly } from '../../marking/endless/stopped-early.ts';
import type { RunRecord } from '../../marking/marks/run-record.ts';
import type { Build, StudentRecord, Trial } from '../../marking/marks/student-record.ts';
import { type SourceRule, sourceRules } from '../../marking/marks/violation.ts';
import { COMPARISON_VERSION, DIAGNOSIS_VERSION, SKILLS_VERSION } from '../../marking/versions.ts';
import { inputKey, submissionFiles } from '../keys.ts';
import type { FileVersions } from '../list-files.ts';
import { isDoubtfulBuild, isDoubtfulTrial } from './earlier-faults.ts';
import { currentMending, isMendable, mendingCounts, needsMending } from './mending.ts';
import { isUndecided } from './rivals.ts';
import { buildDigest } from './stored/digests.ts';
import type { StudentId } from './stored/records.ts';
import { submissionOf, trialKeys } from './stored/trial-files.ts';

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

/** The current build, unless it is to be tried again. Until then, the mark that it gave is still shown. */
export function trustedBuild(record: StudentRecord, run: RunRecord): Build | undefined {
  const build = currentBuild(record, run);
  return build && !isDoubtfulBuild(build) ? build : undefined;
}

/** The rules that apply now, and that were switched off when this was built. */
export const rulesToCheck = (build: Build | undefined, { settings }: RunRecord): SourceRule[] =>
  sourceRules.filter((rule) => settings.rules.includes(rule) && build?.uncheckedRules?.includes(rule));

/** The trials of the current build on the run's present cases, in the order of the cases. */
export function currentTrials(record: StudentRecord, run: RunRecord): Trial[] {
  if (!currentBuild(record, run)?.compiled) return [];
  return run.cases.flatMap(({ name, digest }) => {
    const trial = record.trials.find((each) => each.case === name);
    if (trial?.caseDigest !== digest) return [];
    return wasStoppedEarly(trial.ending) && !stopsEndless(run.settings) ? [] : [trial];
  });
}

/** Whether the record lacks something that a mark needs. */
export function isUnfinished(record: StudentRecord, run: RunRecord): boolean {
  if (!record.source) return false;
  if (isUndecided(record, run)) return true;
  const build = currentBuild(record, run);
  if (!build || rulesToCheck(build, run).length > 0) return true;
  if (mendingCounts(run) && isMendable(record, run) && !currentMending(record, run)) return true;
  if (!build.compiled) return false;
  const isOfTheseCases =
    record.trials.length === run.cases.length && currentTrials(record, run).length === run.cases.length;
  return !isOfTheseCases || record.diagnoses === undefined || lacksSkills(record, run);
}

/** Skills are derived under the cases' weights, and hold for those alone. */
function lacksSkills({ skills }: StudentRecord, { cases, settings }: RunRecord): boolean {
  if (settings.scheme !== 'skills') return false;
  return cases.some(({ name }, index) => skills?.caseWeights[index] !== weightOf(settings, name));
}

/** The current trials that can be trusted, and whose files are in the bucket just as they were recorded. */
export function intactTrials({ id, run, record, files }: StudentState): Trial[] {
  return currentTrials(record, run).filter((trial) => {
    if (isDoubtfulTrial(trial, run)) return false;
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
  const build = trustedBuild(record, run);
  if (!build) return true;
  return build.compiled && intactTrials(state).length < run.cases.length;
}

export function needsRuleCheck({ record, run }: StudentState): boolean {
  return !record.unreadable && rulesToCheck(currentBuild(record, run), run).length > 0;
}

/** Where mending changes no mark, it is left to the hints. */
export const needsMendingForMark = ({ record, run }: Pick<StudentState, 'record' | 'run'>): boolean =>
  mendingCounts(run) && needsMending(record, run);

export const isOfAnOlderComparison = ({ comparisonVersion = 0 }: Trial): boolean =>
  comparisonVersion < COMPARISON_VERSION;

export function needsMarking(state: StudentState): boolean {
  const { record } = state;
  if (record.unreadable) return false;
  if (record.fault !== undefined || needsRunning(state) || needsRuleCheck(state)) return true;
  if (needsMendingForMark(state)) return true;

  const trials = intactTrials(state);
  if (trials.length < record.trials.length || outdatedFiles(state, trials).length > 0) return true;
  if (trials.length === 0) return false;
  if (lacksSkills(record, state.run) || (record.skills && record.skills.version < SKILLS_VERSION)) return true;
  const { diagnoses, diagnosisVersion = 0 } = record;
  return diagnoses === undefined || diagnosisVersion < DIAGNOSIS_VERSION || trials.some(isOfAnOlderComparison);
}
