import { setImmediate as nextTurn } from 'node:timers/promises';
import { type Database, isDiskFull } from '../database.ts';
import { releaseReserve } from '../reserve.ts';

export interface Steps {
  /** How many things there are to do. */
  readonly total: number;
  /** Does up to this many in one transaction, and returns how many it did. */
  step(most: number): Promise<number>;
  readonly signal?: AbortSignal;
}

/**
 * Does it all in one step if it can. A transaction's journal holds every page that it changes, so on a full disk the
 * steps shrink until their journals fit. Throws when there is no room even for one thing.
 */
export async function inSteps(db: Database, { total, step, signal }: Steps): Promise<void> {
  let most = total + 1;
  for (;;) {
    try {
      if ((await step(most)) < most) return;
      most *= 2;
    } catch (error) {
      if (!isDiskFull(error)) throw error;
      const hasMadeRoom = releaseReserve(db.file);
      if (most === 1 && !hasMadeRoom) throw error;
      most = Math.ceil(most / 4);
    }
    await nextTurn();
    signal?.throwIfAborted();
  }
}
