import { plural } from '../../../engine/wording.ts';
import { listRuns } from '../../../pipeline/list-runs.ts';
import { failure, info } from '../../../views/notice.ts';
import { type Operation, withStore } from '../../operation.ts';
import { requireRun } from '../../runs.ts';
import { markTables, pairTables } from '../tables/all-tables.ts';
import type { Table } from '../tables/table.ts';
import { withLocalCopy } from './local-copy.ts';
import { readPairs } from './read-pairs.ts';
import type { Destination, Reading } from './reading.ts';

const MOST_FAULTS_NAMED = 10;

/** Gives the destination the rows that it wants, from every run or from `onlyRun`. */
export function readTables(operation: Operation, destination: Destination, onlyRun?: string): Promise<void> {
  return withStore(operation, {}, async (session) => {
    const { store, reporter } = session;
    const wantsAny = (tables: readonly Table[]): boolean => tables.some((table) => destination.wants(table));
    let faults = 0;
    function leaveOut(message: string): void {
      faults++;
      if (faults <= MOST_FAULTS_NAMED) reporter.closeWith(failure(message));
    }

    const runs = await listRuns(store.bucket);
    if (runs.length === 0) reporter.closeWith(info(`There are no runs in ${store.name} yet.`));
    await withLocalCopy(session, runs, async (copy) => {
      if (onlyRun !== undefined) await requireRun(store, onlyRun);
      const reading: Reading = { ...session, copy, destination, leaveOut };
      for (const run of onlyRun === undefined ? runs : [onlyRun]) {
        if (wantsAny(pairTables)) await readPairs(reading, run);
        // Marking is most of the code, so it is loaded only when it is used.
        if (wantsAny(markTables)) await (await import('./read-marks.ts')).readMarks(reading, run);
      }
    });
    if (faults > MOST_FAULTS_NAMED) {
      reporter.closeWith(failure(`${plural(faults - MOST_FAULTS_NAMED, 'more file')} could not be read either.`));
    }
  });
}
