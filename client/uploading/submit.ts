import { GraderError } from '../../engine/grader-error.ts';
import { plural } from '../../engine/wording.ts';
import { currentVersions } from '../../pipeline/grade/inputs.ts';
import { jobFor } from '../../pipeline/job.ts';
import { assignmentKey, isRunFileKey } from '../../pipeline/keys.ts';
import { byPath, type Row, sameVersions, type Versions } from '../../pipeline/row.ts';
import { expectedRows } from '../../pipeline/summary/expected-rows.ts';
import type { Upload } from '../../pipeline/upload/plan-upload.ts';
import type { Session } from '../operation.ts';
import { askToRegrade } from './ask-to-regrade.ts';
import { asReadBy, hintForUnknownStack, lacks } from './stack-features.ts';
import { type Uploaded, type UploadOptions, upload } from './upload.ts';
import { waitForRows } from './wait-for-rows.ts';

export interface Submitted extends Uploaded {
  /** The submissions that the files belong to. */
  readonly paths: ReadonlySet<string>;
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
export async function submit(
  session: Session,
  run: string,
  files: readonly Upload[],
  options?: UploadOptions,
): Promise<Submitted> {
  const { store } = session;
  const failedBefore = await byPath(store.table.query(run, { status: 'failed' }));
  const uploaded = await upload(session, run, files, options);
  const { submissions, sharedBoards } = expectedRows(run, uploaded.versions);
  const allPaths = new Set(submissions.keys());
  const ownPaths = pathsOf(files.map(({ key }) => key));
  for (const path of sharedBoards) ownPaths.delete(path);

  const areExpected = (path: string, inputs: Versions): boolean =>
    sameVersions(inputs, asReadBy(store, submissions.get(path) ?? {}));

  function isFresh(path: string, row: Row | undefined): boolean {
    return row !== undefined && row.revision !== failedBefore.get(path)?.revision && areExpected(path, row.inputs);
  }

  async function isOvertaken(path: string): Promise<boolean> {
    return !areExpected(path, asReadBy(store, await currentVersions(store.bucket, { run, path })));
  }

  async function withoutFreshRows(paths: ReadonlySet<string>, rows: AsyncIterable<Row> | Row[]): Promise<Set<string>> {
    const left = new Set(paths);
    for await (const row of rows) {
      if (left.has(row.path) && isFresh(row.path, row)) left.delete(row.path);
    }
    return left;
  }

  async function rows(timeout?: number): Promise<Row[]> {
    const needsNewerStack = uploaded.versions.has(assignmentKey(run)) || sharedBoards.size > 0;
    const hint = needsNewerStack ? hintForUnknownStack(store) : undefined;
    const all = await waitForRows(session, run, { paths: allPaths, isFresh, isOvertaken, timeout, hint });
    const overtaken = await withoutFreshRows(ownPaths, all);
    if (overtaken.size > 0) throw changedBySomeoneElse(overtaken);
    // A board's own row goes a moment after the folders below it are graded.
    return lacks(store, 'shared-boards') ? all : all.filter(({ path }) => !sharedBoards.has(path));
  }

  const untouched = pathsWithNoEvent(allPaths, uploaded.sent);
  if (untouched.size > 0) await askToRegrade(store, run, await withoutFreshRows(untouched, store.table.query(run)));
  return { ...uploaded, paths: ownPaths, rows };
}

/** The submissions that sending these keys does not make the pipeline look at. */
function pathsWithNoEvent(paths: ReadonlySet<string>, sent: readonly string[]): Set<string> {
  if (sent.some(isRunFileKey)) return new Set();
  const touched = pathsOf(sent);
  return new Set([...paths].filter((path) => !touched.has(path)));
}

function changedBySomeoneElse(paths: ReadonlySet<string>): GraderError {
  const [example] = paths;
  return new GraderError(
    'conflict',
    `Someone else changed the files of ${plural(paths.size, 'submission')} meanwhile, such as ${example}, ` +
      'so these results are not of your files. Run this again, or use another --run.',
  );
}
