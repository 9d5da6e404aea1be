import { existsSync, mkdirSync, realpathSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { type Database, databaseOn, guarded } from './database.ts';
import { loadSqlite } from './load-sqlite.ts';

// Another command holds the file for one batch at a time, but may win the next batch too.
const PATIENCE_MS = 30 * 60 * 1000;

/** Without `create`, a store that does not exist is an empty one in memory. */
export async function openDatabase(folder: string, create: boolean): Promise<Database> {
  const Sqlite = await loadSqlite();
  const file = resolve(folder, 'store.sqlite');
  guarded(file, () => {
    if (statSync(folder, { throwIfNoEntry: false })?.isFile()) throw new Error(`${folder} is a file, not a folder`);
  });
  if (!create && !existsSync(file)) return databaseOn(new Sqlite(':memory:'), file);

  guarded(file, () => mkdirSync(folder, { recursive: true, mode: 0o700 }));
  return sharedDatabase(realpathSync.native(folder), () => {
    const connection = guarded(file, () => new Sqlite(file, { timeout: PATIENCE_MS }));
    return databaseOn(connection, file);
  });
}

/**
 * The files that this process has open, by folder. SQLite waits for a lock without letting other code run. With two
 * connections in one process, the one that waits would keep the other from ever finishing.
 */
const inUse = new Map<string, { readonly opening: Promise<Database>; users: number }>();

async function sharedDatabase(folder: string, open: () => Promise<Database>): Promise<Database> {
  const shared = inUse.get(folder) ?? { opening: open(), users: 0 };
  inUse.set(folder, shared);
  shared.users++;
  const database = await shared.opening.catch((error: unknown) => {
    inUse.delete(folder);
    throw error;
  });

  function close(): void {
    shared.users--;
    if (shared.users > 0) return;
    inUse.delete(folder);
    database.close();
  }
  return { ...database, close };
}
