import { setTimeout as sleep } from 'node:timers/promises';
import { consumers } from '../../pipeline/settings.ts';
import type { Step } from './step.ts';

/** Longer than the stack takes to act on a removal, or on a note that it had been left. */
const QUIET_MS = (consumers.grade.windowSeconds + consumers.bulk.delaySeconds + 2) * 1000;
const MOST_ROUNDS = 10;

/** A worker that was busy with a run may write once more, so this ends only when a later look finds nothing. */
export const cleanUp = (runs: readonly string[]): Step => ({
  name: 'delete the runs',
  async act({ store }) {
    for (let round = 0; round < MOST_ROUNDS; round++) {
      let hasFound = false;
      for (const run of runs) {
        if ((await store.deleteRun(run)).found) hasFound = true;
      }
      if (!hasFound) return 'nothing is left, old versions included';
      await sleep(QUIET_MS);
    }
    throw new Error('The stack keeps writing to them.');
  },
});
