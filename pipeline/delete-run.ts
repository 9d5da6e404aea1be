import { eachDone } from './all-done.ts';
import { keyOfRow, NO_RUN, runFolder, summaryKey, unsummarisedKey, zipKey } from './keys.ts';
import type { SubmissionId } from './row.ts';
import type { Stores, Table } from './stores.ts';

const folders = ['marking', 'requests', 'submissions', 'results', 'unpacked'] as const;

/**
 * The keys and folders that hold a run, in the order to delete them. Sources go before what is made from them, so that
 * nothing is made again. Marking makes submissions.
 */
export async function placesOfRun(table: Table, run: string): Promise<string[]> {
  const ownFolders = folders.map((folder) => runFolder(folder, run));
  if (run !== NO_RUN) return [zipKey(run), ...ownFolders, summaryKey(run), unsummarisedKey(run)];
  // Files outside any run share no folder. Only their rows name them.
  return [...(await rowIds(table, run)).map(keyOfRow), ...ownFolders];
}

/** Removes all of a run, old versions included, and says whether there was anything. */
export async function deleteRun(stores: Stores, run: string): Promise<boolean> {
  // A worker that was already running may write once more, so sweep until a sweep finds nothing.
  let sweeps = 0;
  while ((await sweep(stores, run)) > 0) sweeps++;
  return sweeps > 0;
}

/** A sweep finds what to remove by looking, so it also finishes one that was interrupted. */
async function sweep({ bucket, table }: Stores, run: string): Promise<number> {
  let found = 0;
  for (const place of await placesOfRun(table, run)) found += await bucket.purge(place);

  const ids = await rowIds(table, run);
  await eachDone(ids, 32, async (id) => {
    // The file may have come since the places were listed.
    if (run === NO_RUN) await bucket.purge(keyOfRow(id));
    await table.delete(id);
  });
  return found + ids.length;
}

async function rowIds(table: Table, run: string): Promise<SubmissionId[]> {
  const ids: SubmissionId[] = [];
  for await (const { path } of table.query(run)) ids.push({ run, path });
  return ids;
}
