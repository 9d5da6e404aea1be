import { GraderError } from '../../../engine/grader-error.ts';
import type { Deletion, Table } from '../../../pipeline/stores.ts';
import { type Database, isDiskFull } from '../database.ts';
import { keepReserve, RESERVE_BYTES } from '../reserve.ts';
import { eraseRun } from './erase-run.ts';
import { isWastingSpace, shrink } from './shrink.ts';

export async function deleteAndShrink(
  db: Database,
  table: Table,
  run: string,
  signal?: AbortSignal,
): Promise<Deletion> {
  try {
    const found = await eraseRun(db, table, run, signal);
    // An earlier delete may have removed the run, and ended before it gave the space back.
    if (!found && !isWastingSpace(db)) return { found };
    const bytesNeeded = await shrink(db, signal);
    keepReserve(db.file);
    return { found, bytesNeeded };
  } catch (error) {
    throw isDiskFull(error) ? noRoomToDelete(db.file, error) : error;
  }
}

/** Deleting without a journal would need no room, but a kill could then damage the other runs. */
function noRoomToDelete(file: string, cause: unknown): GraderError {
  return new GraderError(
    'store-unavailable',
    `Cannot use ${file}: the disk is full, and deleting safely needs a little room. No other run is harmed. ` +
      `Free some space (${RESERVE_BYTES / 1024} KB is enough), and run the same command again to finish.`,
    { cause },
  );
}
