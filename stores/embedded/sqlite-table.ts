import { type Row, rowSchema, type SubmissionId } from '../../pipeline/row.ts';
import { validateJson } from '../../pipeline/stored-json.ts';
import type { Table } from '../../pipeline/stores.ts';
import { DAMAGED, hasStatus, rowOrFailure, storedStatusFor } from '../stored-row.ts';
import type { Database } from './database.ts';
import { END_OF_PREFIX, justAfter, PAGE_SIZE } from './paging.ts';

const valuesOf = (row: Row): string[] => [row.run, row.path, row.status, JSON.stringify(row)];

const rowIn = (id: SubmissionId, json: string): Row => rowOrFailure(id, validateJson(rowSchema, json));

export function sqliteTable(db: Database): Table {
  const get = db.prepare<[string]>('SELECT json FROM rows WHERE run = ? AND path = ?');
  const put = db.prepare('INSERT OR REPLACE INTO rows VALUES (?, ?, ?, ?)');
  const create = db.prepare('INSERT OR IGNORE INTO rows VALUES (?, ?, ?, ?)');
  const update = db.prepare(
    "UPDATE rows SET status = ?3, json = ?4 WHERE run = ?1 AND path = ?2 AND json ->> 'revision' = ?5",
  );
  const remove = db.prepare('DELETE FROM rows WHERE run = ? AND path = ?');
  const page = db.prepare<[string, string]>(
    `SELECT path, json FROM rows WHERE run = ?1 AND path >= ?2 AND path < ?3 || ${END_OF_PREFIX}
     AND status = coalesce(?4, status) ORDER BY path LIMIT ${PAGE_SIZE}`,
  );
  const forwardsFrom = db.prepare<[string, string]>(
    "SELECT path, json FROM rows WHERE run = ?1 AND path > coalesce(?2, '') ORDER BY path LIMIT ?3",
  );
  const backwardsFrom = db.prepare<[string, string]>(
    `SELECT path, json FROM rows WHERE run = ?1 AND path < coalesce(?2, ${END_OF_PREFIX}) ORDER BY path DESC LIMIT ?3`,
  );

  return {
    async get(id) {
      const found = get.get(id.run, id.path);
      return found && rowIn(id, found[0]);
    },
    async put(row) {
      put.run(...valuesOf(row));
    },
    async replace(row, seen) {
      if (!seen) return create.run(...valuesOf(row)) > 0;
      if (seen.revision === DAMAGED) return put.run(...valuesOf(row)) > 0;
      return update.run(...valuesOf(row), seen.revision) > 0;
    },
    async delete({ run, path }) {
      remove.run(run, path);
    },
    async *query(run, { prefix = '', status } = {}) {
      let from = prefix;
      for (;;) {
        const found = page.all(run, from, prefix, storedStatusFor(status) ?? null);
        if (found.length === 0) return;
        for (const [path, json] of found) {
          const row = rowIn({ run, path }, json);
          if (hasStatus(row, status)) yield row;
          from = justAfter(path);
        }
      }
    },
    async page(run, { limit, beyond, backwards }) {
      const found = (backwards ? backwardsFrom : forwardsFrom).all(run, beyond ?? null, limit);
      return found.map(([path, json]) => rowIn({ run, path }, json));
    },
  };
}
