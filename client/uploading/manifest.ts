// `grade` tells the pipeline how many submissions the run is to have, so that the run can end.
import type { Course } from '../../assignment/course.ts';
import { needsWords } from '../../pipeline/grade/right-answer.ts';
import { sharedBoardOf } from '../../pipeline/grade/sharing/shared-board.ts';
import { manifestKey } from '../../pipeline/keys.ts';
import { toJsonBytes } from '../../pipeline/stored-json.ts';
import type { Listed, Store } from '../../pipeline/stores.ts';
import { expectedRows } from '../../pipeline/summary/expected-rows.ts';
import type { Manifest } from '../../pipeline/summary/manifest.ts';
import type { Upload } from '../../pipeline/upload/plan-upload.ts';

/** Half a pair is left out. It could never be graded, and so the run would never end. */
export function countPairs(
  run: string,
  stored: ReadonlyMap<string, string>,
  uploads: readonly Upload[],
  course: Course | undefined,
): number {
  const files = new Map(stored);
  for (const { key } of uploads) files.set(key, '');
  let pairs = 0;
  for (const [path, inputs] of expectedRows(run, files).submissions) {
    const hasBoard = 'board.txt' in inputs || sharedBoardOf(path, inputs) !== undefined;
    if (hasBoard && ('words.txt' in inputs || !needsWords(course))) pairs++;
  }
  return pairs;
}

export interface ManifestWriter {
  /** Call it before each file is stored. From the first call on, the run cannot end. */
  open(): Promise<unknown>;
  /** Lets the run end, and returns the manifest's version. */
  close(): Promise<string>;
}

export function manifestWriter(store: Store, run: string, pairs: number, stored: Listed | undefined): ManifestWriter {
  const write = (manifest: Manifest): Promise<string> => store.bucket.put(manifestKey(run), toJsonBytes(manifest));
  let opening: Promise<string> | undefined;
  return {
    open() {
      opening ??= write({ pairs, uploading: true });
      return opening;
    },
    async close() {
      if (!opening && stored && (await store.bucket.holds(stored, toJsonBytes({ pairs })))) return stored.version;
      return store.batch(() => write({ pairs }));
    },
  };
}
