// handback/<run>/ and the rows of totals. Only what differs is written, so an appeal costs one page and one row.
import { isDeepStrictEqual } from 'node:util';
import type { MarkedRun, MarkedStudent } from '../../../marking/marks/marked-run.ts';
import { eachDone } from '../../all-done.ts';
import { digestOf } from '../../digest.ts';
import { problemsKey, runFolder } from '../../keys.ts';
import type { Listed, MarkingStore, TotalsTable } from '../../stores.ts';
import type { StudentTotals } from '../student-totals.ts';

/** By name. Each is drawn when it is needed, since a large class's pages would not fit in memory together. */
export type HandBackFiles = ReadonlyMap<string, () => string>;

export interface HandBack {
  readonly store: MarkingStore;
  readonly totals: TotalsTable;
  filesOf(marked: MarkedRun): HandBackFiles;
}

export async function keepFiles(
  { bucket, concurrency }: MarkingStore,
  run: string,
  files: HandBackFiles,
): Promise<{ hasChanged: boolean; digest: string }> {
  const stored = new Map<string, Listed>();
  for await (const file of bucket.list(runFolder('handback', run))) stored.set(file.key, file);
  // It belongs to whoever reads the inbox.
  stored.delete(problemsKey(run));
  const digests: string[] = [];
  let hasChanged = false;

  await eachDone(files, concurrency, async ([name, draw]) => {
    const key = runFolder('handback', run) + name;
    const body = Buffer.from(draw());
    const seen = stored.get(key);
    stored.delete(key);
    digests.push(name + digestOf(body));
    if (seen && (await bucket.holds(seen, body))) return;
    await bucket.put(key, body);
    hasChanged = true;
  });
  await eachDone(stored.keys(), concurrency, (key) => bucket.delete(key));
  return { hasChanged: hasChanged || stored.size > 0, digest: digestOf(digests.sort().join()) };
}

/** `students` are by folder. Says whether it changed anything. */
export async function keepTotals(
  { store, totals }: HandBack,
  run: string,
  students: ReadonlyMap<string, MarkedStudent>,
): Promise<boolean> {
  const stored = await totals.query(run);
  const wanted = [...students].map(([folder, student]) => totalsOf(folder, student));
  const toWrite = wanted.filter((row) => !isDeepStrictEqual(row, stored.get(row.folder)));
  const toRemove = [...stored.keys()].filter((folder) => !students.has(folder));
  await eachDone(toWrite, store.concurrency, (row) => totals.put(run, row));
  await eachDone(toRemove, store.concurrency, (folder) => totals.delete(run, folder));
  return toWrite.length + toRemove.length > 0;
}

function totalsOf(folder: string, marked: MarkedStudent): StudentTotals {
  const { student, status, mark, earned, late, passed, cases } = marked;
  return { folder, student, status, mark, earned, late, passed, cases };
}
