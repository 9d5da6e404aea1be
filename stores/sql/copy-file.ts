// The SQLite file that holds a stack's local copy: objects of the bucket, each with its version.
// Every transaction is one synchronous call, so two queries in one process never wait for each other.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { digestOf } from '../../pipeline/digest.ts';
import { loadSqlite } from '../embedded/load-sqlite.ts';

export interface CopiedObject {
  readonly key: string;
  readonly version: string;
  readonly body: Uint8Array;
}

export interface CopyFile {
  /** Undefined also for an object that has been damaged. */
  read(key: string, version: string): Uint8Array | undefined;
  write(objects: readonly CopiedObject[]): void;
  runs(): string[];
  keysOf(run: string): string[];
  /** Leaves none of their text in the file. */
  wipe(keys: readonly string[]): void;
  close(): void;
}

const PATIENCE_MS = 30_000;

const SETUP = `
  PRAGMA secure_delete = ON;
  PRAGMA temp_store = FILE;
  CREATE TABLE IF NOT EXISTS objects (key TEXT PRIMARY KEY, run TEXT NOT NULL, seal TEXT NOT NULL, body BLOB NOT NULL);
  CREATE INDEX IF NOT EXISTS objects_by_run ON objects (run, key);`;

const runOf = (key: string): string => key.split('/', 2)[1] ?? '';

/** SQLite does not notice a changed byte in a value. */
const sealOf = ({ key, version, body }: CopiedObject): string => digestOf(`${key}\n${version}\n${digestOf(body)}`);

/** SQLite would make the file readable by all. Its journal gets the file's own permissions. */
function createPrivately(file: string): void {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  try {
    writeFileSync(file, '', { flag: 'wx', mode: 0o600 });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
  }
}

export async function openCopyFile(file: string): Promise<CopyFile> {
  const Sqlite = await loadSqlite();
  createPrivately(file);
  const connection = new Sqlite(file, { timeout: PATIENCE_MS });
  try {
    connection.exec(SETUP);
  } catch (error) {
    connection.close();
    throw error;
  }

  // Everything is read as bytes, since libsql ends the process at damaged text.
  const select = connection.prepare('SELECT CAST(seal AS BLOB), CAST(body AS BLOB) FROM objects WHERE key = ?').raw();
  const insert = connection.prepare('INSERT OR REPLACE INTO objects VALUES (?, ?, ?, ?)');
  const remove = connection.prepare('DELETE FROM objects WHERE key = ?');
  const textsOf = (sql: string, ...values: string[]): string[] =>
    connection.prepare(sql).raw().all(values).flat().map(String);

  return {
    read(key, version) {
      const [seal, body] = select.all([key]).flat() as (Buffer | null)[];
      return body && String(seal) === sealOf({ key, version, body }) ? body : undefined;
    },
    write: connection.transaction((objects: readonly CopiedObject[]) => {
      for (const object of objects) insert.run([object.key, runOf(object.key), sealOf(object), object.body]);
    }).immediate,
    runs: () => textsOf('SELECT CAST(run AS BLOB) FROM objects GROUP BY run'),
    keysOf: (run) => textsOf('SELECT CAST(key AS BLOB) FROM objects WHERE run = ?', run),
    wipe(keys) {
      if (keys.length === 0) return;
      connection
        .transaction(() => {
          for (const key of keys) remove.run([key]);
        })
        .immediate();
      // secure_delete misses the copies of a key that SQLite left behind as it moved rows between pages.
      connection.exec('VACUUM');
    },
    close: () => void connection.close(),
  };
}

export function removeCopyFile(file: string): void {
  for (const path of [file, `${file}-journal`]) rmSync(path, { force: true });
}
