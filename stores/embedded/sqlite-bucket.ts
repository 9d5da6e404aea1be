import { digestOf } from '../../pipeline/digest.ts';
import type { Bucket, Head } from '../../pipeline/stores.ts';
import type { Database } from './database.ts';
import { END_OF_PREFIX, justAfter, PAGE_SIZE } from './paging.ts';

type Columns = [size: number, version: string, modifiedAt: number, origin: string | null];
const columns = 'size, version, modified_at, origin';

const toHead = (key: string, [size, version, modifiedAt, origin]: [...Columns, ...unknown[]]): Head => ({
  key,
  size,
  version,
  upload: `${modifiedAt}/${version}`,
  modifiedAt,
  digest: version,
  origin: origin ?? undefined,
});

/** An object's version here is the digest of its bytes. Old versions are not kept. */
export function sqliteBucket(db: Database): Bucket {
  const head = db.prepare<Columns>(`SELECT ${columns} FROM objects WHERE key = ?`);
  const get = db.prepare<[...Columns, Uint8Array | null]>(
    `SELECT ${columns}, CASE WHEN size <= ?2 THEN body END FROM objects WHERE key = ?1`,
  );
  const range = db.prepare<[Uint8Array]>('SELECT substr(body, ?, ?) FROM objects WHERE key = ? AND version = ?');
  const insert = 'INSERT INTO objects VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT DO';
  const assign = 'SET size = ?2, version = ?3, modified_at = ?4, origin = ?5, body = ?6';
  const put = db.prepare(`${insert} UPDATE ${assign}`);
  const create = db.prepare(`${insert} NOTHING`);
  const update = db.prepare(`UPDATE objects ${assign} WHERE key = ?1 AND version = ?7`);
  const remove = db.prepare('DELETE FROM objects WHERE key = ?');
  const removeBelow = db.prepare(`DELETE FROM objects WHERE key >= ?1 AND key < ?1 || ${END_OF_PREFIX}`);
  const page = db.prepare<[string, number, string]>(
    `SELECT key, size, version FROM objects WHERE key >= ?2 AND key < ?1 || ${END_OF_PREFIX} ORDER BY key LIMIT ?3`,
  );

  return {
    async head(key) {
      const found = head.get(key);
      return found && toHead(key, found);
    },
    async get(key, maxBytes = Number.MAX_SAFE_INTEGER) {
      const found = get.get(key, maxBytes);
      return found && Object.assign(toHead(key, found), { body: found[4] ?? undefined });
    },
    async getRange({ key, version }, start, end) {
      const found = range.get(start + 1, end - start, key, version);
      if (!found) throw new Error(`${key} changed while it was being read.`);
      return found[0];
    },
    async put(key, body, origin) {
      const version = digestOf(body);
      put.run(key, body.length, version, Date.now(), origin ?? null, body);
      return version;
    },
    async replace(key, body, seen, origin) {
      const values = [key, body.length, digestOf(body), Date.now(), origin ?? null, body];
      const changed = seen ? update.run(...values, seen.version) : create.run(...values);
      return changed > 0;
    },
    holds: async (object, body) => object.version === digestOf(body),
    async delete(key) {
      remove.run(key);
    },
    purge: async (key) => (key.endsWith('/') ? removeBelow.run(key) : remove.run(key)),
    async *list(prefix) {
      let from = prefix;
      for (;;) {
        const found = page.all(prefix, from, PAGE_SIZE);
        if (found.length === 0) return;
        for (const [key, size, version] of found) {
          yield { key, size, version };
          from = justAfter(key);
        }
      }
    },
    async children(prefix) {
      const names: string[] = [];
      let from = prefix;
      for (;;) {
        const key = page.all(prefix, from, 1)[0]?.[0];
        if (key === undefined) return names;
        const name = key.slice(prefix.length).replace(/\/.*/s, '/');
        names.push(name);
        // `0` follows `/`, so this steps over all that a folder holds.
        from = name.endsWith('/') ? `${prefix}${name.slice(0, -1)}0` : justAfter(key);
      }
    },
  };
}
