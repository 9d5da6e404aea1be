import { eachDone } from './all-done.ts';
import { keyOfRow, NO_RUN, runFolder, summaryKey, unreadKey, unsummarisedKey, zipKey } from './keys.ts';
import type { SubmissionId } from './row.ts';
import type { Stores, Table } from './stores.ts';

const folders = ['marking', 'handback', 'requests', 'submissions', 'results', 'unpacked'] as const;

/** What sets the stack marking. */
const beforeMarking = (run: string): string[] => [
  runFolder('inbox', run),
  runFolder('links', run),
  unreadKey(run),
  runFolder('unmarked', run),
];

/** Those of a run's places that only a stack that marks classes uses. */
export const placesOfInbox = (run: string): string[] => [...beforeMarking(run), runFolder('handback', run)];

/**
 * The keys and folders that hold a run, in the order to delete them. Sources go before what is made from them, so that
 * nothing is made again. An inbox makes marking's records, and marking makes submissions.
 */
export async function placesOfRun(table: Table, run: string): Promise<string[]> {
  const ownFolders = folders.map((folder) => runFolder(folder, run));
  if (run !== NO_RUN) {
    return [...beforeMarking(run), zipKey(run), ...ownFolders, summaryKey(run), unsummarisedKey(run)];
  }
  // Files outside any run share no folder. Only their rows name them.
  return [...beforeMarking(run), ...(await rowIds(table, run)).map(keyOfRow), ...ownFolders];
}

/** Removes all of a run, old versions included, and says whether there was anything. */
export async function deleteRun(stores: Stores, run: string): Promise<boolean> {
  // A worker that was already running may write once more, so sweep until a sweep finds nothing.
  let sweeps = 0;
  while ((await sweep(stores, run)) > 0) sweeps++;
  return sweeps > 0;
}

/** A sweep finds what to remove by looking, so it also finishes one that was interrupted. */
async function sweep({ bucket, table, totals }: Stores, run: string): Promise<number> {
  let found = 0;
  for (const place of await placesOfRun(table, run)) found += await bucket.purge(place);

  const ids = await rowIds(table, run);
  await eachDone(ids, 32, async (id) => {
    // The file may have come since the places were listed.
    if (run === NO_RUN) await bucket.purge(keyOfRow(id));
    await table.delete(id);
  });
  const students = [...((await totals?.query(run))?.keys() ?? [])];
  await eachDone(students, 32, async (folder) => totals?.delete(run, folder));
  return found + ids.length + students.length;
}

async function rowIds(table: Table, run: string): Promise<SubmissionId[]> {
  const ids: SubmissionId[] = [];
  for await (const { path } of table.query(run)) ids.push({ run, path });
  return ids;
}
