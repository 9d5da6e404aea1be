import { placesOfRun } from '../../../pipeline/delete-run.ts';
import { sharingKey } from '../../../pipeline/keys.ts';
import type { Table } from '../../../pipeline/stores.ts';
import { type Database, isDiskFull } from '../database.ts';
import { END_OF_PREFIX } from '../paging.ts';
import { inSteps } from './in-steps.ts';

/** Some of one table's rows. Each can be counted, and removed a few at a time. */
interface Part {
  count(): number;
  remove(most: number): number;
}

/** Removes a run, and says whether there was one. With room on the disk this is one transaction. */
export async function eraseRun(db: Database, table: Table, run: string, signal?: AbortSignal): Promise<boolean> {
  const places = await placesOfRun(table, run);
  const parts = [
    ...places.map((place) => keysIn(db, 'objects', place)),
    // The notes of work to do hold students' names too.
    ...[...places, sharingKey({ run, path: '' })].map((place) => keysIn(db, 'work', place)),
    partOf(db, 'rows', 'rowid', 'run = ?1', run),
  ];
  const countAll = (): number => parts.reduce((sum, part) => sum + part.count(), 0);
  if (countAll() === 0) return false;

  // Every step starts from the first part, since another command may have stored something between two steps.
  async function removeSome(most: number): Promise<number> {
    let removed = 0;
    for (const part of parts) removed += part.remove(most - removed);
    return removed;
  }

  async function step(most: number): Promise<number> {
    try {
      return await db.transaction(() => removeSome(most));
    } catch (error) {
      if (most > 1 || !isDiskFull(error)) throw error;
      // One large file is more than the journal can hold. `shrink` clears its pages afterwards.
      return db.transactionWithoutWiping(() => removeSome(most));
    }
  }

  // Removing an object adds a note of work, which has to be removed in its turn.
  await inSteps(db, { total: 2 * countAll(), step, signal });
  return true;
}

function keysIn(db: Database, table: 'objects' | 'work', keyOrFolder: string): Part {
  const condition = keyOrFolder.endsWith('/') ? `key >= ?1 AND key < ?1 || ${END_OF_PREFIX}` : 'key = ?1';
  return partOf(db, table, 'key', condition, keyOrFolder);
}

function partOf(db: Database, table: string, id: string, condition: string, value: string): Part {
  const count = db.prepare<[number]>(`SELECT count(*) FROM ${table} WHERE ${condition}`);
  const remove = db.prepare(
    `DELETE FROM ${table} WHERE ${id} IN (SELECT ${id} FROM ${table} WHERE ${condition} LIMIT ?2)`,
  );
  return { count: () => count.get(value)?.[0] ?? 0, remove: (most) => remove.run(value, most) };
}
