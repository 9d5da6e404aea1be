import type { MarkedRun } from '../../../marking/marks/marked-run.ts';
import type { StudentRecord } from '../../../marking/marks/student-record.ts';
import { marksOf } from '../../../pipeline/mark/confirmation.ts';
import { readMarking, recordsOf } from '../../../pipeline/mark/stored/records.ts';
import { byPath, type RowsByPath } from '../../../pipeline/row.ts';
import type { Store } from '../../../pipeline/stores.ts';

export interface StoredMarks {
  readonly marked: MarkedRun;
  readonly records: readonly StudentRecord[];
  readonly rows: RowsByPath;
}

/** As `marks` works them out, but with no summary and no search for similar programs. Undefined for any other run. */
export async function readStoredMarks(store: Store, run: string): Promise<StoredMarks | undefined> {
  const stored = await readMarking(store, run);
  if (!stored.run) return undefined;
  const records = recordsOf(stored);
  const rows = await byPath(store.table.query(run));
  return { marked: marksOf(run, stored.run.record, records, rows), records, rows };
}
