// The inbox's overrides.csv is the whole list of what the file gives: a student whom it does not name has nothing by it.
import { heldIn } from '../../../marking/marks/decisions/change.ts';
import { hasDecisions, withLines, withoutLines } from '../../../marking/marks/decisions/file-lines.ts';
import type { OverrideLine } from '../../../marking/marks/overrides/read-overrides.ts';
import type { StudentRecord } from '../../../marking/marks/student-record.ts';
import { withFileChange } from '../../mark/decisions/file-changes.ts';
import { withDecisionsOf } from './former-students.ts';

/** What the inbox has to add to one student's overrides. */
export interface InboxAppeals {
  /** Absent where the file, or a line that may be theirs, is refused. They then keep what is stored. */
  readonly lines?: readonly OverrideLine[];
  readonly predecessor?: StudentRecord;
}

export function withAppeals(stored: StudentRecord, { lines, predecessor }: InboxAppeals): StudentRecord {
  const record = withDecisionsOf(predecessor, stored);
  if (!lines) return record;
  const applied = lines.length > 0 ? withLines(record, lines) : withoutLines(record);
  if (hasDecisions(record)) return withFileChange(applied, record);

  // An override that is new is for the present program, and one that was stored may be for an earlier one.
  const overrides = applied.overrides.map((override) => heldIn(record.overrides, override) ?? override);
  return withFileChange({ ...applied, overrides }, record);
}
