// Gives the room that a deleted run took back to the disk, and leaves none of its text in the file.
import { statSync } from 'node:fs';
import { type Database, isDiskFull } from '../database.ts';
import { releaseReserve } from '../reserve.ts';
import { inSteps } from './in-steps.ts';
import { hasFiller, hasFreePages, removeFiller, wipeFreePages, wipeUnusedParts } from './wipe-pages.ts';

/** A store that is larger than this is rebuilt in the temporary folder, not in memory. */
const MOST_BYTES_IN_MEMORY = 256 * 1024 * 1024;

/** Returns how many bytes must be free on the disk to give all the room back, or undefined if that is done. */
export async function shrink(db: Database, signal?: AbortSignal): Promise<number | undefined> {
  await removeFiller(db);
  if (!(await rebuild(db))) await shrinkOnAFullDisk(db, signal);
  // No release uses a write-ahead log, but another tool may have switched the file to one.
  await db.outsideTransactions('PRAGMA wal_checkpoint(TRUNCATE)');
  return hasFreePages(db) ? bytesInUse(db) : undefined;
}

export const isWastingSpace = (db: Database): boolean => hasFreePages(db) || hasFiller(db) || hasTail(db);

/** SQLite shortens the file only after it has committed, so a kill in between leaves old pages behind the last. */
function hasTail(db: Database): boolean {
  // A store that does not exist has no file.
  const size = statSync(db.file, { throwIfNoEntry: false })?.size ?? 0;
  return size > db.pragma('page_count') * db.pragma('page_size');
}

const bytesInUse = (db: Database): number =>
  (db.pragma('page_count') - db.pragma('freelist_count')) * db.pragma('page_size');

/**
 * Says whether there was room: the journal needs as much as the runs that stay. Rebuilding also lets an older
 * release's store be trimmed from now on.
 */
async function rebuild(db: Database): Promise<boolean> {
  const workspace = bytesInUse(db) > MOST_BYTES_IN_MEMORY ? 'FILE' : 'MEMORY';
  try {
    await db.outsideTransactions(`PRAGMA temp_store = ${workspace}; PRAGMA auto_vacuum = INCREMENTAL; VACUUM`);
    return true;
  } catch (error) {
    if (isDiskFull(error)) return false;
    throw error;
  }
}

async function shrinkOnAFullDisk(db: Database, signal?: AbortSignal): Promise<void> {
  if (releaseReserve(db.file) && (await rebuild(db))) return;
  // Wiping goes first: until they are trimmed, the free pages tell a second delete that there is work left.
  await wipeUnusedParts(db, signal);
  await trim(db, signal);
  await wipeFreePages(db);
}

/** Cuts free pages off the end of the file, which needs little room. It does nothing to an older release's store. */
function trim(db: Database, signal?: AbortSignal): Promise<void> {
  async function cutOff(most: number): Promise<number> {
    const before = db.pragma('freelist_count');
    db.prepare(`PRAGMA incremental_vacuum(${most})`).all();
    return before - db.pragma('freelist_count');
  }
  const step = (most: number): Promise<number> => db.transaction(() => cutOff(most));
  return inSteps(db, { total: db.pragma('freelist_count'), step, signal });
}
