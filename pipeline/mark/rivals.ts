// Whether it has been decided which of a student's two attempts counts: the last on time, or the last late one.
import type { Override } from '../../marking/marks/overrides/override.ts';
import type { RunRecord } from '../../marking/marks/run-record.ts';
import type { StudentRecord } from '../../marking/marks/student-record.ts';
import { digestOf } from '../digest.ts';
import { setupDigestOf } from './stored/digests.ts';

/** The overrides that bear on the choice. A mark or an adjustment comes after it. */
export const rulingsOf = ({ overrides }: StudentRecord): Override[] =>
  overrides.filter((override) => 'waive' in override || 'deadline' in override);

/** Of all that the choice rests on, but the attempts themselves. Stored runs rely on its exact form. */
export function choiceDigest(record: StudentRecord, run: RunRecord): string {
  const rulings = rulingsOf(record).map((ruling) => ('waive' in ruling ? ruling.waive : 'deadline'));
  const cases = run.cases.map(({ name, digest }) => [name, digest]);
  return digestOf(JSON.stringify([rulings, cases, run.settings, setupDigestOf(run)]));
}

export function isUndecided(record: StudentRecord, run: RunRecord): boolean {
  const { fromInbox, unreadable } = record;
  return fromInbox?.rivals !== undefined && !unreadable && fromInbox.chosenBy !== choiceDigest(record, run);
}
