// A database that lasts for one query. SQLite removes its file's name as it opens it, so even a kill leaves nothing.
import type Libsql from 'libsql';
import { GraderError, messageOf } from '../../engine/grader-error.ts';
import { loadSqlite } from '../embedded/load-sqlite.ts';

export type SqlValue = string | number | null;

export interface SqlTable {
  readonly name: string;
  readonly columns: readonly { readonly name: string; readonly type: 'TEXT' | 'INTEGER' | 'REAL' }[];
}

export interface Scratch {
  readonly connection: Libsql.Database;
  readonly tables: readonly SqlTable[];
}

/** The name under which the tables are attached. */
export const SCRATCH = 'scratch';

// This build of SQLite keeps temporary data in memory unless it is told otherwise, and only then can it be attached.
const SETUP = `
  PRAGMA temp_store = FILE;
  ATTACH '' AS ${SCRATCH};
  PRAGMA ${SCRATCH}.journal_mode = MEMORY;
  PRAGMA ${SCRATCH}.cache_size = -32000;
  PRAGMA main.cache_size = -32000;`;

export const quoted = (name: string): string => `"${name.replaceAll('"', '""')}"`;

function definitionOf({ name, columns }: SqlTable): string {
  return `CREATE TABLE ${SCRATCH}.${name} (${columns.map((column) => `${column.name} ${column.type}`).join(', ')});`;
}

export async function withScratch<T>(tables: readonly SqlTable[], use: (scratch: Scratch) => Promise<T>): Promise<T> {
  const Sqlite = await loadSqlite().catch(noSqlite);
  const connection = new Sqlite(':memory:');
  try {
    connection.exec(SETUP + tables.map(definitionOf).join(''));
    return await use({ connection, tables });
  } catch (error) {
    throw isOutOfRoom(error) ? outOfRoom(error) : error;
  } finally {
    close(connection);
  }
}

/** The embedded store's own advice, to use a stack, would not help here. */
function noSqlite(error: Error): never {
  const [reason] = messageOf(error.cause).split('\n');
  const advice = 'Install again without --omit=optional, or use --export, which needs no SQLite on a stack.';
  const message = `A query needs SQLite (the package libsql), which does not load here: ${reason}\n${advice}`;
  throw new GraderError('store-unavailable', message, { cause: error });
}

/** libsql keeps a connection until its statements are collected. Detaching gives the space back now. */
function close(connection: Libsql.Database): void {
  try {
    connection.exec(`DETACH ${SCRATCH}`);
  } catch {
    // An answer that was not read to its end still holds the tables.
  }
  connection.close();
}

export const sqliteCodeOf = (error: unknown): string => String((error as { code?: unknown } | undefined)?.code);

export const isOutOfRoom = (error: unknown): boolean => /^SQLITE_(FULL|IOERR|CANTOPEN|NOMEM)/.test(sqliteCodeOf(error));

function outOfRoom(cause: unknown): GraderError {
  const advice = 'Free some space, set TMPDIR to a larger disk, or ask about one run with --run.';
  return new GraderError('cannot-write', `The query has no room to work in: ${messageOf(cause)}. ${advice}`, { cause });
}

/** One call into SQLite costs more than a row does. */
const ROWS_AN_INSERT = 100;

/** Gives a way to add rows to these columns of a table. */
export function inserter(
  { connection }: Scratch,
  table: string,
  columns: readonly string[],
): (rows: readonly SqlValue[][]) => void {
  const places = `(${columns.map(() => '?').join()})`;
  const prepare = (count: number): Libsql.Statement =>
    connection.prepare(`INSERT INTO ${table} (${columns.join()}) VALUES ${new Array(count).fill(places).join()}`);
  const insertMany = prepare(ROWS_AN_INSERT);
  const insertOne = prepare(1);

  return (rows) => {
    const inGroups = rows.length - (rows.length % ROWS_AN_INSERT);
    for (let start = 0; start < inGroups; start += ROWS_AN_INSERT) {
      insertMany.run(([] as SqlValue[]).concat(...rows.slice(start, start + ROWS_AN_INSERT)));
    }
    for (const row of rows.slice(inGroups)) insertOne.run(row);
  };
}
