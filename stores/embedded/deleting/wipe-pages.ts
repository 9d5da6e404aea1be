// Clears deleted text from a file that there is no room to rebuild. Every change goes through SQLite's journal.
import type { Database } from '../database.ts';
import { inSteps } from './in-steps.ts';

/** The keys of the zeros that fill free pages. A kill can leave them behind, but no job and no command looks there. */
const FILLER = 'filler/';
const MOST_PAGES_A_FILLER = 4096;

export const hasFreePages = (db: Database): boolean => db.pragma('freelist_count') > 0;

export const hasFiller = (db: Database): boolean =>
  db.prepare(`SELECT 1 FROM objects WHERE key GLOB '${FILLER}*'`).all().length > 0;

export async function removeFiller(db: Database): Promise<void> {
  const remove = db.prepare(`DELETE FROM objects WHERE key GLOB '${FILLER}*'`);
  await db.transactionWithoutWiping(async () => remove.run());
}

/** Fills the free pages with zeros, and frees them again. SQLite journals neither, so this needs little room. */
export async function wipeFreePages(db: Database): Promise<void> {
  const add = db.prepare(`INSERT INTO objects VALUES ('${FILLER}' || random(), 0, '', 0, NULL, zeroblob(?))`);
  const pageSize = db.pragma('page_size');
  // Each page starts with the 4-byte number of the next. The extra quarter stays with the key. Without it the last page
  // would be only partly filled, and keep the end of its old text.
  const bytesToFill = (pages: number): number => pages * (pageSize - 4) + pageSize / 4;
  await db.transactionWithoutWiping(async () => {
    while (hasFreePages(db)) add.run(bytesToFill(Math.min(db.pragma('freelist_count'), MOST_PAGES_A_FILLER)));
  });
  await removeFiller(db);
}

/** When SQLite moves a record, an old copy can stay in the unused middle of a page. Deleting the record leaves that. */
export async function wipeUnusedParts(db: Database, signal?: AbortSignal): Promise<void> {
  const schemaVersion = db.pragma('schema_version');
  const pagesInUse = db.prepare<[number]>("SELECT pageno FROM dbstat WHERE pagetype != 'overflow' AND pageno > 1");
  const read = db.prepare<[Uint8Array]>('SELECT data FROM sqlite_dbpage WHERE pgno = ?');
  const write = db.prepare('UPDATE sqlite_dbpage SET data = ?2 WHERE pgno = ?1');
  const numbers = pagesInUse.all().flat();
  let done = 0;

  async function wipeSome(most: number): Promise<number> {
    // Another command has rebuilt the file, so nothing is left to wipe, and the pages have other uses.
    if (db.pragma('schema_version') !== schemaVersion) return 0;
    const some = numbers.slice(done, done + most);
    for (const number of some) {
      const page = Buffer.from(read.get(number)?.[0] ?? []);
      const unused = unusedPartOf(page);
      if (unused.every((byte) => byte === 0)) continue;
      unused.fill(0);
      write.run(number, page);
    }
    return some.length;
  }

  async function step(most: number): Promise<number> {
    const wiped = await db.transaction(() => wipeSome(most));
    done += wiped;
    return wiped;
  }
  await inSteps(db, { total: numbers.length, step, signal });
}

/** By a page's first byte: the inner pages of an index and of a table, and then their leaves. */
const HEADER_BYTES: Readonly<Record<number, number>> = { 2: 12, 5: 12, 10: 8, 13: 8 };

/**
 * A page of records is a header, two bytes for each record, unused space, and then the records:
 * https://www.sqlite.org/fileformat.html#b_tree_pages. Any other page has no unused part.
 */
function unusedPartOf(page: Buffer): Buffer {
  const headerBytes = HEADER_BYTES[page[0] ?? 0];
  if (headerBytes === undefined) return Buffer.alloc(0);
  const records = page.readUInt16BE(3);
  const recordsStart = page.readUInt16BE(5);
  return page.subarray(headerBytes + 2 * records, recordsStart);
}
