import { offsetOf } from '../../assignment/times.ts';
import type { MarkedStudent } from './marked-run.ts';
import type { StudentRecord } from './student-record.ts';

/** A student's own deadline replaces the run's. */
export function latenessOf(
  record: StudentRecord,
  runsDeadline: string | undefined,
): Pick<MarkedStudent, 'late' | 'deadline'> {
  const deadline = record.overrides.find((override) => 'deadline' in override)?.deadline ?? runsDeadline;
  return { late: isLate(record, deadline), deadline };
}

/** The system's own flag always counts. A time without an offset, as Blackboard gives, is read on the deadline's clock. */
export function isLate(work: { flaggedLate: boolean; submittedAt?: string }, deadline: string | undefined): boolean {
  const { flaggedLate, submittedAt } = work;
  if (flaggedLate) return true;
  if (submittedAt === undefined || deadline === undefined) return false;
  const withOffset = offsetOf(submittedAt) ? submittedAt : submittedAt + offsetOf(deadline);
  return Date.parse(withOffset) > Date.parse(deadline);
}
