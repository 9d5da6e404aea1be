// The tables as JSON lines. The store is read once, and no table is ever held whole.
import { appendFileSync, mkdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { GraderError } from '../../engine/grader-error.ts';
import { plural } from '../../engine/wording.ts';
import { info } from '../../views/notice.ts';
import { rowOf } from '../../views/query/answer.ts';
import { checkTexts } from '../check-options.ts';
import { writing } from '../disk/file-errors.ts';
import { temporaryBeside } from '../disk/write-whole.ts';
import type { Operation } from '../operation.ts';
import { type Writer, writeInBatches } from './batches.ts';
import type { QueryOptions } from './query-options.ts';
import { readTables } from './reading/read-tables.ts';
import { allTables } from './tables/all-tables.ts';
import type { Table } from './tables/table.ts';

/** An earlier export is replaced only once every table has been written. */
export async function exportTables(
  operation: Operation,
  folder: string,
  { run }: QueryOptions,
): Promise<Record<string, number>> {
  checkTexts({ folder });
  await writing(folder, () => makeFolder(folder));
  const files = allTables.map((table) => fileOf(table, folder));
  try {
    await writeInBatches(files, (destination) => readTables(operation, destination, run));
    for (const { path, temporary } of files) await writing(path, () => renameSync(temporary, path));
  } catch (error) {
    for (const { temporary } of files) rmSync(temporary, { force: true });
    throw error;
  }

  const total = files.reduce((sum, file) => sum + file.rows, 0);
  operation.reporter.tell(info(`Wrote ${plural(total, 'row')} of ${plural(files.length, 'table')} in ${folder}.`));
  return Object.fromEntries(files.map(({ table, rows }) => [table.name, rows]));
}

function makeFolder(folder: string): void {
  if (statSync(folder, { throwIfNoEntry: false })?.isFile()) {
    throw new GraderError('cannot-write', `${folder} is a file, not a folder.`);
  }
  mkdirSync(folder, { recursive: true, mode: 0o700 });
}

interface TableFile extends Writer {
  readonly path: string;
  readonly temporary: string;
  rows: number;
}

function fileOf(table: Table, folder: string): TableFile {
  const path = join(folder, `${table.name}.jsonl`);
  const columns = table.columns.map(({ name }) => name);
  const file: TableFile = {
    table,
    columns,
    path,
    temporary: temporaryBeside(path),
    rows: 0,
    async write(rows) {
      const lines = rows.map((values) => `${JSON.stringify(rowOf(columns, values))}\n`);
      await writing(path, () => appendFileSync(file.temporary, lines.join('')));
      file.rows += rows.length;
    },
  };
  return file;
}
