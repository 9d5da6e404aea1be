import type Libsql from 'libsql';
import pLimit from 'p-limit';
import { GraderError, messageOf } from '../../engine/grader-error.ts';
import { FORMAT_VERSION, schema } from './schema.ts';

/** The file cannot be read or written. Never a reason to fail a submission. */
export class StorageError extends GraderError {
  constructor(file: string, cause: unknown) {
    const reason = messageOf(cause);
    const advice = /full|I\/O|ENOSPC/.test(reason)
      ? ' What was stored is safe: free some space and run this again.'
      : '';
    super('store-unavailable', `Cannot use ${file}: ${reason}.${advice}`, { cause });
  }
}

/** A full quota, or a disk with no room for one more file, is reported under the other two codes. */
export function isDiskFull(error: unknown): boolean {
  if (!(error instanceof StorageError)) return false;
  return /^SQLITE_(FULL|IOERR_WRITE|CANTOPEN)/.test(String((error.cause as { code?: unknown }).code));
}

/** Makes whatever `call` throws a StorageError. */
export function guarded<T>(file: string, call: () => T): T {
  try {
    return call();
  } catch (cause) {
    throw new StorageError(file, cause);
  }
}

type Value = string | number | Uint8Array | null;

/** Use `get` or `all` on one statement, not both: after `all`, libsql's `get` ignores its arguments once. */
export interface Statement<Columns> {
  get(...values: Value[]): Columns | undefined;
  all(...values: Value[]): Columns[];
  /** Returns how many rows changed. */
  run(...values: Value[]): number;
}

export interface Database {
  readonly file: string;
  prepare<Columns = never>(sql: string): Statement<Columns>;
  /** One at a time, across processes too. They do not nest. */
  transaction<T>(work: () => Promise<T>): Promise<T>;
  /** A transaction that leaves the text of the pages it frees. Wiping a page takes room in the journal. */
  transactionWithoutWiping<T>(work: () => Promise<T>): Promise<T>;
  /** For what SQLite refuses to do inside one. */
  outsideTransactions(sql: string): Promise<void>;
  /** The value of one of SQLite's numeric settings or counts. */
  pragma(name: string): number;
  close(): void;
}

/**
 * Makes a connection ready for use, and gives an empty file its tables.
 *
 * The rollback journal is kept on purpose. Unlike WAL it leaves one file to copy, works in synced and network
 * folders, and can be read on a full disk.
 */
export async function databaseOn(connection: Libsql.Database, file: string): Promise<Database> {
  const exec = (sql: string): unknown => guarded(file, () => connection.exec(sql));

  function prepare<Columns>(sql: string): Statement<Columns> {
    const statement = guarded(file, () => connection.prepare(sql));
    if (sql.startsWith('SELECT')) statement.raw();
    return {
      get: (...values) => guarded(file, () => statement.get(values) as Columns | undefined),
      all: (...values) => guarded(file, () => statement.all(values) as Columns[]),
      run: (...values) => guarded(file, () => statement.run(values).changes),
    };
  }

  const oneAtATime = pLimit(1);
  function transaction<T>(work: () => Promise<T>): Promise<T> {
    return oneAtATime(async () => {
      exec('BEGIN IMMEDIATE');
      try {
        const result = await work();
        exec('COMMIT');
        return result;
      } finally {
        if (connection.inTransaction) exec('ROLLBACK');
      }
    });
  }

  function transactionWithoutWiping<T>(work: () => Promise<T>): Promise<T> {
    return transaction(() => {
      exec('PRAGMA secure_delete = FAST');
      return work().finally(() => exec('PRAGMA secure_delete = ON'));
    });
  }

  const outsideTransactions = (sql: string): Promise<void> => oneAtATime(() => void exec(sql));
  const pragma = (name: string): number => prepare<[number]>(`SELECT * FROM pragma_${name}`).get()?.[0] ?? 0;

  // secure_delete: a deleted run's words must not linger in the file's free pages.
  exec('PRAGMA synchronous = FULL; PRAGMA secure_delete = ON; PRAGMA cache_size = -32000');
  const version = (): number => pragma('user_version');
  if (version() === 0) {
    // Lets `delete` shrink the file a little at a time, on a disk with no room to rebuild it.
    exec('PRAGMA auto_vacuum = INCREMENTAL');
    await transaction(async () => {
      // Another command may have made the tables while this one waited.
      if (version() === 0) exec(schema);
    });
  }
  if (version() > FORMAT_VERSION) {
    connection.close();
    throw new GraderError('newer-version', `${file} was written by a newer boggle-grader. Upgrade to open it.`);
  }
  const close = (): void => void connection.close();
  return { file, prepare, transaction, transactionWithoutWiping, outsideTransactions, pragma, close };
}
