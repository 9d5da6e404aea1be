import { offsetOf } from '../../../assignment/times.ts';
import type { MarkedStudent } from '../marked-run.ts';
import type { StudentRecord } from '../student-record.ts';

export const ownDeadlineOf = ({ overrides }: Pick<MarkedStudent, 'overrides'>): string | undefined =>
  overrides.find((override) => 'deadline' in override)?.deadline;

/** A student's own deadline replaces the run's. Where the time of their work is known, it replaces a flag too. */
export function latenessOf(
  record: StudentRecord,
  runsDeadline: string | undefined,
): Pick<MarkedStudent, 'late' | 'deadline'> {
  const own = ownDeadlineOf(record);
  if (own === undefined) return { late: isLate(record, runsDeadline), deadline: runsDeadline };
  const { submittedAt } = record;
  // The time is that of the system's attempt, so it says nothing of a file that took its place.
  const isTimed = submittedAt !== undefined && record.replacedByHand === undefined;
  const flaggedLate = record.flaggedLate && !isTimed;
  return { late: isLate({ flaggedLate, submittedAt }, own, runsDeadline), deadline: own };
}

/** A flag always counts. A time without an offset, as Blackboard gives, is read on the clock of the run's deadline. */
export function isLate(
  { flaggedLate, submittedAt }: { flaggedLate: boolean; submittedAt?: string },
  deadline: string | undefined,
  runsDeadline = deadline,
): boolean {
  if (flaggedLate) return true;
  if (submittedAt === undefined || deadline === undefined || runsDeadline === undefined) return false;
  const withOffset = offsetOf(submittedAt) ? submittedAt : submittedAt + offsetOf(runsDeadline);
  return Date.parse(withOffset) > Date.parse(deadline);
}
