import { prefixes, runFolder } from '../../pipeline/keys.ts';
import { listRuns } from '../../pipeline/list-runs.ts';
import type { Store } from '../../pipeline/stores.ts';
import { checkTexts } from '../check-options.ts';
import { type Operation, withStore } from '../operation.ts';
import { requireRun } from '../runs.ts';
import { standingOfClass } from './class-standing.ts';
import { standingOfPairs } from './pairs-standing.ts';
import type { RunStanding } from './run-standing.ts';

export type { RunStanding };

export interface ListedRun {
  readonly run: string;
  readonly kind: 'class' | 'pairs';
}

export function runsWithKinds(operation: Operation): Promise<ListedRun[]> {
  return withStore(operation, { catchUp: false }, async ({ store: { bucket } }) => {
    const [runs, marked, withInbox, withLinks, withPairs] = await Promise.all([
      listRuns(bucket),
      bucket.children(prefixes.marking),
      bucket.children(prefixes.inbox),
      bucket.children(prefixes.links),
      bucket.children(prefixes.submissions),
    ]);
    // The stack refuses the inbox of a run of pairs, and still notes that below marking/.
    const hasInbox = new Set([...withInbox, ...withLinks]);
    const isInDoubt = (folder: string): boolean => hasInbox.has(folder) && withPairs.includes(folder);
    const listed: ListedRun[] = [];
    for (const run of runs) {
      const folder = `${run}/`;
      const isClass = isInDoubt(folder)
        ? await hasStudents(bucket, run)
        : hasInbox.has(folder) || marked.includes(folder);
      listed.push({ run, kind: isClass ? 'class' : 'pairs' });
    }
    return listed;
  });
}

async function hasStudents(bucket: Store['bucket'], run: string): Promise<boolean> {
  return (await bucket.children(runFolder('marking', run))).some((name) => name !== 'inbox.json');
}

export function standingOf(operation: Operation, run: string): Promise<RunStanding> {
  checkTexts({ run });
  return withStore(operation, { catchUp: false }, async ({ store }) => {
    const standing = (await standingOfClass(store, run)) ?? (await standingOfPairs(store, run));
    if (standing.total === 0) await requireRun(store, run);
    return standing;
  });
}
