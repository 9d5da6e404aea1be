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
    await (row ? table.put(row) : table.delete(id));
    const now = await wanted();
    if (row && now ? row.status === now.status && sameVersions(row.inputs, now.inputs) : row === now) return row;
    row = now;
  }
}
