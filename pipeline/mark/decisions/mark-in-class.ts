import type { MarkedStudent } from '../../../marking/marks/marked-run.ts';
import { identityOf } from '../../../marking/marks/merging/pair-up.ts';
import type { RunRecord } from '../../../marking/marks/run-record.ts';
import type { StudentRecord } from '../../../marking/marks/student-record.ts';
import type { RowsByPath } from '../../row.ts';
import { marksByFolder } from '../confirmation.ts';

/** As `marks` would show one student, without working out the rest of the class. */
export function markInClass(
  { name, run, records, rows }: { name: string; run: RunRecord; records: readonly StudentRecord[]; rows: RowsByPath },
  record: StudentRecord,
): MarkedStudent {
  // A student who is stored twice has no mark.
  const twins = records.filter((other) => other.folder !== record.folder && identityOf(other) === identityOf(record));
  const marked = marksByFolder(name, run, [record, ...twins], rows).get(record.folder);
  if (!marked) throw new Error(`${record.name} has no mark.`);
  return marked;
}
