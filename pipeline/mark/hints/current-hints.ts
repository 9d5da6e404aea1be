// Whether a student's stored hints still hold.
import type { RunRecord } from '../../../marking/marks/run-record.ts';
import type { StudentRecord } from '../../../marking/marks/student-record.ts';
import { HINTS_VERSION } from '../../../marking/versions.ts';
import { digestOf } from '../../digest.ts';
import { currentMending, needsMending } from '../mending.ts';
import { buildDigest } from '../stored/digests.ts';
import { currentTrials, isUnfinished } from '../what-holds.ts';

/** Stored runs rely on its exact form. */
export function hintsDigest(record: StudentRecord, run: RunRecord): string {
  const outcomes = currentTrials(record, run).map(({ outcome }) => outcome);
  const cases = run.cases.map(({ digest }) => digest);
  const mendings = currentMending(record, run)?.found?.edits.map(({ line, message }) => [line, message]);
  return digestOf(JSON.stringify([buildDigest(record, run), record.build?.compiled, cases, outcomes, mendings]));
}

export const withoutStaleHints = (record: StudentRecord, run: RunRecord): StudentRecord =>
  record.hints && record.hints.digest !== hintsDigest(record, run) ? { ...record, hints: undefined } : record;

export function needsHints(record: StudentRecord, run: RunRecord): boolean {
  if (!record.source || record.unreadable || record.fault !== undefined || isUnfinished(record, run)) return false;
  const { hints } = withoutStaleHints(record, run);
  return !hints || hints.version < HINTS_VERSION || needsMending(record, run);
}
