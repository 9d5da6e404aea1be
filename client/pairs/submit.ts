import { GraderError } from '../../engine/grader-error.ts';
import { plural } from '../../engine/wording.ts';
import { currentVersions, haveChanged } from '../../pipeline/grade/inputs.ts';
import { requestRegrade } from '../../pipeline/grade/regrade.ts';
import { jobFor } from '../../pipeline/job.ts';
import { inputKey } from '../../pipeline/keys.ts';
import { type Row, sameVersions, type Versions } from '../../pipeline/row.ts';
import type { Upload } from '../../pipeline/upload/plan-upload.ts';
import type { Store } from '../../stores/store.ts';
import { type Uploaded, upload } from './upload.ts';
import { readRows, waitForRows } from './wait-for-rows.ts';

export interface Submitted extends Uploaded {
  /** Waits until every submission in the run has a row that describes its files, and returns all the run's rows. */
  rows(timeout?: number): Promise<Row[]>;
}

/** The paths of the submissions that some keys belong to. */
export function pathsOf(keys: Iterable<string>): Set<string> {
  const paths = new Set<string>();
  for (const key of keys) {
    const job = jobFor(key);
    if (job?.kind === 'submission') paths.add(job.id.path);
  }
  return paths;
}

/** Uploads what has changed, and asks again for whatever is unchanged and has no good row. */
export async function submit(store: Store, run: string, files: readonly Upload[]): Promise<Submitted> {
  const failedBefore = await readRows(store.table.query(run, { status: 'failed' }));
  const uploaded = await upload(store, run, files);
  const { sent, versions } = uploaded;
  const paths = pathsOf(versions.keys());
  const listed = {
    head: async (key: string) => (versions.has(key) ? { version: versions.get(key) ?? '' } : undefined),
  };
  const expected = (path: string): Promise<Versions> => currentVersions(listed, { run, path });
  const isFresh = async (path: string, row: Row | undefined): Promise<boolean> =>
    row !== undefined &&
    row.revision !== failedBefore.get(path)?.revision &&
    sameVersions(row.inputs, await expected(path));

  // No event is on its way for these, unless a new dictionary regrades them all.
  const idle = new Set(sent.includes(inputKey({ run, path: '.' }, 'dictionary.txt')) ? [] : paths);
  for (const path of pathsOf(sent)) idle.delete(path);
  for await (const row of idle.size > 0 ? store.table.query(run) : []) {
    if (idle.has(row.path) && (await isFresh(row.path, row))) idle.delete(row.path);
  }
  await requestRegrade(
    store.bucket,
    run,
    [...idle].map((path) => inputKey({ run, path }, 'board.txt')),
  );

  async function rows(timeout?: number): Promise<Row[]> {
    const isMoot = async (path: string): Promise<boolean> =>
      haveChanged(store.bucket, { run, path }, await expected(path));
    const all = await waitForRows(store, run, { paths, isFresh, isMoot, timeout });
    const notOurs = pathsOf(files.map(({ key }) => key));
    for (const row of all) if (await isFresh(row.path, row)) notOurs.delete(row.path);
    if (notOurs.size === 0) return all;
    throw new GraderError(
      'bad-input',
      `Someone else changed the files of ${plural(notOurs.size, 'submission')} meanwhile, such as ${[...notOurs][0]}, ` +
        'so these results are not of your files. Run this again, or use another --run.',
    );
  }
  return { ...uploaded, rows };
}
