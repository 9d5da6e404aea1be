// Bringing an index up to date with the store: a listing shows which records have changed since it was made.
import type { RunRecord } from '../../../marking/marks/run-record.ts';
import type { StudentRecord } from '../../../marking/marks/student-record.ts';
import type { SimilarInClass } from '../../../marking/similar/with-similar-programs.ts';
import { listVersions } from '../../../pipeline/list-files.ts';
import { runKey, studentsFolder } from '../../../pipeline/mark/stored/records.ts';
import type { Store } from '../../../pipeline/stores.ts';
import type { ClassIndex, IndexedStudent } from './class-index.ts';
import { readSomeStudents } from './some-students.ts';
import { readIndex, tryToStoreIndex } from './stored-index.ts';
import { rowsOfFolders } from './student-rows.ts';
import { type EarlierSearch, programsDigest, readWholeClass, searchIn } from './whole-class.ts';

/** What the caller has already. */
interface Known {
  readonly index?: ClassIndex;
  readonly search?: EarlierSearch;
}

/** A bucket keeps every version of an object, so the index is not stored again for each decision. */
const MOST_MENDED_UNSTORED = 20;

export async function currentIndex(store: Store, name: string, known: Known): Promise<ClassIndex> {
  const fromMemory = known.index && (await mend(store, name, known.index));
  if (fromMemory) return fromMemory.index;

  const stored = await readIndex(store, name);
  const fromStore = stored && (await mend(store, name, stored));
  if (fromStore) {
    if (fromStore.mended > MOST_MENDED_UNSTORED) await tryToStoreIndex(store, name, fromStore.index);
    return fromStore.index;
  }

  const searches = [known.search, known.index && searchIn(known.index), stored && searchIn(stored)];
  const { index } = await readWholeClass(
    store,
    name,
    searches.filter((search) => search !== undefined),
  );
  await tryToStoreIndex(store, name, index);
  return index;
}

/** At the end of a marking, so that the first look at the class is quick. The marks stand whatever goes wrong here. */
export async function tryToIndexClass(
  store: Store,
  name: string,
  { run, records }: { readonly run: RunRecord; readonly records: readonly StudentRecord[] },
  similar: SimilarInClass,
): Promise<void> {
  await currentIndex(store, name, { search: { programs: programsDigest(run, records), similar } }).catch(() => {});
}

/** Undefined after a change that bears on everyone: to the run, to who is in it, or to a name or a program. */
async function mend(
  store: Store,
  name: string,
  index: ClassIndex,
): Promise<{ index: ClassIndex; mended: number } | undefined> {
  const changed = await changedSince(store, name, index);
  if (!changed) return undefined;
  if (changed.length === 0) return { index, mended: 0 };
  const fresh = await readSomeStudents(store, name, index, changed);
  if (!fresh) return undefined;
  const students = index.students.map((student) => fresh.indexed.get(student.folder) ?? student);
  return { index: { ...index, students }, mended: changed.length };
}

async function changedSince(store: Store, name: string, index: ClassIndex): Promise<IndexedStudent[] | undefined> {
  if ((await store.bucket.head(runKey(name)))?.version !== index.runVersion) return undefined;
  const prefix = studentsFolder(name);
  const versions = await listVersions(store.bucket, prefix);
  const records = [...versions.keys()].filter((key) => key.endsWith('.json'));
  if (records.length !== index.students.length) return undefined;

  const unconfirmed = index.students.filter(({ rows }) => rows !== undefined).map(({ folder }) => folder);
  const { digests } = await rowsOfFolders(store, name, unconfirmed);
  return index.students.filter(
    ({ folder, version, rows }) => versions.get(`${prefix}${folder}.json`) !== version || digests.get(folder) !== rows,
  );
}
