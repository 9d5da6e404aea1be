// A mark depends on the pipeline's rows only until a marking has confirmed it. The first releases confirmed none.
import pMap from 'p-map';
import type { StudentRecord } from '../../../marking/marks/student-record.ts';
import { groupBy } from '../../../marking/names.ts';
import { digestOf } from '../../../pipeline/digest.ts';
import { isConfirmed } from '../../../pipeline/mark/confirmation.ts';
import { byPath, type RowsByPath } from '../../../pipeline/row.ts';
import type { Store } from '../../../pipeline/stores.ts';

export interface StudentRows {
  readonly byPath: RowsByPath;
  /** Of each student's rows, by folder. */
  readonly digests: ReadonlyMap<string, string>;
}

/** For more students than this, one query of the whole run is quicker. */
const MOST_QUERIES = 25;

export async function rowsOfFolders(store: Store, run: string, folders: readonly string[]): Promise<StudentRows> {
  const prefixes = folders.length > MOST_QUERIES ? [''] : folders.map((folder) => `${folder}/`);
  const answers = await pMap(prefixes, (prefix) => byPath(store.table.query(run, { prefix })), {
    concurrency: store.concurrency,
  });
  const rows = new Map(answers.flatMap((answer) => [...answer]));
  const byFolder = groupBy(rows.values(), ({ path }) => path.split('/', 1)[0]);
  const digests = new Map(folders.map((folder) => [folder, digestOf(JSON.stringify(byFolder.get(folder) ?? []))]));
  return { byPath: rows, digests };
}

/** All the rows that `marksOf` would look at for these records. */
export function rowsNeededBy(store: Store, run: string, records: readonly StudentRecord[]): Promise<StudentRows> {
  const unconfirmed = records.filter((record) => record.trials.length > 0 && !isConfirmed(record));
  const folders = unconfirmed.map(({ folder }) => folder);
  return rowsOfFolders(store, run, folders);
}
