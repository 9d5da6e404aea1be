import { eachDone } from './all-done.ts';
import { keyOfRow, NO_RUN, runFolder, zipKey } from './keys.ts';
import type { SubmissionId } from './row.ts';
import type { Stores } from './stores.ts';

const folders = ['marking', 'requests', 'submissions', 'results', 'unpacked'] as const;

/** Removes all of a run, old versions included, and says whether there was anything. */
export async function deleteRun(stores: Stores, run: string): Promise<boolean> {
  // A worker that was already running may write once more, so sweep until a sweep finds nothing.
  let sweeps = 0;
  while ((await sweep(stores, run)) > 0) sweeps++;
  return sweeps > 0;
}

/** Sources go before what is made from them, so that nothing is made again. Marking makes submissions. */
async function sweep({ bucket, table }: Stores, run: string): Promise<number> {
  let found = run === NO_RUN ? 0 : await bucket.purge(zipKey(run));
  for (const folder of folders) found += await bucket.purge(runFolder(folder, run));

  const ids: SubmissionId[] = [];
  for await (const { path } of table.query(run)) ids.push({ run, path });
  await eachDone(ids, 32, async (id) => {
    if (run === NO_RUN) await bucket.purge(keyOfRow(id));
    await table.delete(id);
  });
  return found + ids.length;
}
