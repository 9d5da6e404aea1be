import type { Change } from '../../../marking/marks/decisions/change.ts';
import type { Override } from '../../../marking/marks/overrides/override.ts';
import type { StudentRecord } from '../../../marking/marks/student-record.ts';

/** A change can be stored before the program has run. Its marks are filled in once they are known. */
export function withMarksInHistory(
  record: StudentRecord,
  markWith: (overrides: readonly Override[]) => number | null,
): StudentRecord {
  if (!record.history?.some(({ markAfter }) => markAfter === undefined)) return record;
  function filledIn(change: Change): Change {
    if (change.markAfter !== undefined) return change;
    const markAfter = markWith(change.after);
    if (markAfter === null) return change;
    const { markBefore = markWith(change.before) } = change;
    return { ...change, markBefore, markAfter };
  }
  return { ...record, history: record.history.map(filledIn) };
}
