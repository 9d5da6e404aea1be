// On a machine, one file replaces a student's program and leaves their time alone. In the inbox it is a new attempt.
import { withDisplayNames } from '../../../marking/marks/display-names.ts';
import { studentsCalled } from '../../../marking/marks/find-student.ts';
import { hasSameProgram } from '../../../marking/marks/merging/merge.ts';
import { identityOf } from '../../../marking/marks/merging/pair-up.ts';
import { isWaived } from '../../../marking/marks/overrides/waivers.ts';
import type { StudentRecord, Work } from '../../../marking/marks/student-record.ts';
import { ownDeadlineOf } from '../../../marking/marks/sum/lateness.ts';
import { type Notice, urgentWarning, warning } from '../../../views/notice.ts';
import { someNames } from '../../../views/some-names.ts';
import type { MarkRequest } from '../read-request.ts';

const recordOf = ({ name }: Work, records: readonly StudentRecord[]): StudentRecord | undefined =>
  studentsCalled(name, withDisplayNames(records))[0]?.record;

export function lateAttemptNotices(work: Work, { exam, plan }: MarkRequest): Notice[] {
  const record = recordOf(work, plan.records);
  const deadline = (record && ownDeadlineOf(record)) ?? exam.settings.deadline;
  if (deadline === undefined || Date.now() <= Date.parse(deadline)) return [];
  if (record && isWaived(record, 'late')) return [];
  return [
    urgentWarning(
      `the file counts as handed in now, which is AFTER THE DEADLINE of ${deadline}. It replaces work that was on ` +
        `time only if it earns more after the penalty. To excuse ${work.name}, waive "late" in overrides.csv.`,
    ),
  ];
}

/** What a student uploaded in time wins over any download, and over a late attempt that earns no more. */
export function passedOverNotices({ plan }: MarkRequest, records: readonly StudentRecord[]): Notice[] {
  const ours = new Map(plan.own.map((record) => [identityOf(record), record]));
  const names = withDisplayNames(records).flatMap(({ displayName, record }) => {
    const own = ours.get(identityOf(record));
    return own?.source && !hasSameProgram(own, record) ? [displayName] : [];
  });
  if (names.length === 0) return [];
  return [warning(`another attempt in the inbox counts in place of the one just given, for: ${someNames(names)}.`)];
}
