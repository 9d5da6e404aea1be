// Turns what is read into the rows of tables, and hands them on some thousands at a time.
import type { SqlValue } from '../../stores/sql/scratch.ts';
import type { Destination } from './reading/reading.ts';
import type { Table } from './tables/table.ts';

/** Takes the rows of one table. */
export interface Writer {
  readonly table: Table;
  /** Those of the table's columns that it wants, in the table's order. */
  readonly columns: readonly string[];
  write(rows: readonly SqlValue[][]): void | Promise<void>;
}

const ROWS_A_BATCH = 1000;

export async function writeInBatches(
  writers: readonly Writer[],
  read: (destination: Destination) => Promise<void>,
): Promise<void> {
  const batches = new Map(writers.map((writer) => [writer.table, { writer, rows: [] as SqlValue[][] }]));

  function wants(table: Table, column?: string): boolean {
    const columns = batches.get(table)?.writer.columns;
    return columns !== undefined && (column === undefined || columns.includes(column));
  }

  async function add<Item>(table: Table<Item>, items: readonly Item[]): Promise<void> {
    const batch = batches.get(table);
    if (!batch) return;
    const columns = table.columns.filter(({ name }) => batch.writer.columns.includes(name));
    for (const item of items) {
      batch.rows.push(columns.map(({ fill }) => fill(item)));
      if (batch.rows.length === ROWS_A_BATCH) await batch.writer.write(batch.rows.splice(0));
    }
  }

  await read({ wants, add });
  for (const { writer, rows } of batches.values()) await writer.write(rows);
}
