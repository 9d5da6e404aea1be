// Whole runs: naming, listing and deleting them.
import { GraderError } from '../engine/grader-error.ts';
import { isSegment, NO_RUN } from '../pipeline/keys.ts';
import { listRuns } from '../pipeline/list-runs.ts';
import { byPath } from '../pipeline/row.ts';
import type { Store } from '../pipeline/stores.ts';
import { info, warning } from '../views/notice.ts';
import type { RunCounts } from '../views/rows/format-runs.ts';
import { checkTexts } from './check-options.ts';
import { titleOf } from './disk/open-files.ts';
import { forgetWhatIsKept, keptFolderOf } from './kept/kept-folder.ts';
import { type Operation, withStore } from './operation.ts';
import type { DeleteOptions } from './options.ts';
import { forgetRun } from './query/copy-place.ts';

const MOST_NAME_BYTES = 255;

export function checkRunName(name: string): void {
  if (isSegment(name) && Buffer.byteLength(name) <= MOST_NAME_BYTES) return;
  const advice = `Give --run a name of up to ${MOST_NAME_BYTES} bytes, with no "/".`;
  throw new GraderError('usage', `"${name}" cannot name a run. ${advice}`);
}

/** The run that a folder or zip goes into. */
export function runFor(source: string, options: { readonly run?: string }): string {
  checkTexts({ 'folder or zip': source });
  const run = options.run ?? titleOf(source);
  checkRunName(run);
  return run;
}

const noSuchRun = (store: Store, run: string): GraderError =>
  new GraderError('not-found', `There is no run "${run}" in ${store.name}. The command "results" lists the runs.`);

export async function requireRun(store: Store, run: string): Promise<void> {
  if (!(await listRuns(store.bucket)).includes(run)) throw noSuchRun(store, run);
}

export function countRuns(operation: Operation): Promise<RunCounts[]> {
  return withStore(operation, {}, async ({ store, reporter }) => {
    const runs: RunCounts[] = [];
    for (const run of await listRuns(store.bucket)) {
      reporter.signal?.throwIfAborted();
      const counts = { run, graded: 0, waiting: 0, rejected: 0, failed: 0 };
      for await (const { status } of store.table.query(run)) counts[status]++;
      runs.push(counts);
    }
    if (runs.length === 0)
      reporter.closeWith(info(`There are no runs in ${store.name} yet. The command "grade" makes one.`));
    return runs;
  });
}

export async function removeRun(operation: Operation, run: string, { confirm }: DeleteOptions): Promise<void> {
  checkTexts({ run });
  if (run.includes('/')) throw new GraderError('usage', 'Only a whole run can be deleted: a name has no "/".');
  if (run !== NO_RUN) checkRunName(run);

  // No catching up first: that needs room on the disk, and deleting is how to make some.
  await withStore(operation, { catchUp: false }, async ({ store, reporter }) => {
    if (confirm) {
      const rows = (await byPath(store.table.query(run))).size;
      if (!(await confirm({ rows, store: store.name }))) throw new GraderError('aborted', 'Nothing was deleted.');
    }
    reporter.signal?.throwIfAborted();
    const { found, bytesNeeded } = await store.deleteRun(run);
    await forgetRun({ store, reporter }, run);
    await forgetWhatIsKept(keptFolderOf(operation.connection), run);
    if (found) reporter.tell(info(`Deleted run ${run}.`));
    if (bytesNeeded !== undefined) reporter.tell(warning(couldNotShrink(store, bytesNeeded)));
    if (!found) throw noSuchRun(store, run);
  });
}

function couldNotShrink(store: Store, bytesNeeded: number): string {
  const megabytes = Math.ceil((1.1 * bytesNeeded) / 1e6);
  return (
    `The disk is too full to shrink ${store.name}. The deleted text is wiped, and new runs will reuse its space. ` +
    `To get the space back, free ${megabytes} MB and run the same command again.`
  );
}
