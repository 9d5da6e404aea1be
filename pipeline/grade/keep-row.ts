import { type Row, type SubmissionId, sameVersions } from '../row.ts';
import type { Table } from '../stores.ts';

/** Writes or removes a row that has no files. As in grading, whoever writes looks again. */
export async function keepRow(
  table: Table,
  id: SubmissionId,
  wanted: () => Promise<Row | undefined>,
): Promise<Row | undefined> {
  let row = await wanted();
  for (;;) {
    if (row) await table.put(row);
    else await table.delete(id);
    const now = await wanted();
    if (sayTheSame(row, now)) return row;
    row = now;
  }
}

function sayTheSame(a: Row | undefined, b: Row | undefined): boolean {
  if (!a || !b) return a === b;
  return a.status === b.status && sameVersions(a.inputs, b.inputs);
}
