import { GraderError } from '../../engine/grader-error.ts';
import { plural } from '../../engine/wording.ts';
import { currentVersions, type Heads, haveChanged } from '../../pipeline/grade/inputs.ts';
import { jobFor } from '../../pipeline/job.ts';
import { assignmentKey, isRunFileKey } from '../../pipeline/keys.ts';
import { byPath, type Row, sameVersions, type Versions } from '../../pipeline/row.ts';
import type { Upload } from '../../pipeline/upload/plan-upload.ts';
import type { Session } from '../operation.ts';
import { askToRegrade } from './ask-to-regrade.ts';
import { hintForUnknownStack, ignoresAssignments } from './stack-features.ts';
import { type Uploaded, upload } from './upload.ts';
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
export async function submit(session: Session, run: string, files: readonly Upload[]): Promise<Submitted> {
  const { store } = session;
  const failedBefore = await byPath(store.table.query(run, { status: 'failed' }));
  const uploaded = await upload(session, run, files);
  const allPaths = pathsOf(uploaded.versions.keys());
  const ownPaths = pathsOf(files.map(({ key }) => key));

  const asUploaded = {
    async head(key: string): Promise<{ version: string } | undefined> {
      const version = uploaded.versions.get(key);
      return version === undefined ? undefined : { version };
    },
  };
  const unread = ignoresAssignments(store) ? assignmentKey(run) : undefined;
  const asThePipelineSees = (files: Heads): Heads => ({
    head: async (key) => (key === unread ? undefined : files.head(key)),
  });
  const expectedInputs = (path: string): Promise<Versions> =>
    currentVersions(asThePipelineSees(asUploaded), { run, path });

  async function isFresh(path: string, row: Row | undefined): Promise<boolean> {
    if (!row || row.revision === failedBefore.get(path)?.revision) return false;
    return sameVersions(row.inputs, await expectedInputs(path));
  }

  async function isOvertaken(path: string): Promise<boolean> {
    return haveChanged(asThePipelineSees(store.bucket), { run, path }, await expectedInputs(path));
  }

  async function withoutFreshRows(paths: ReadonlySet<string>, rows: AsyncIterable<Row> | Row[]): Promise<Set<string>> {
    const left = new Set(paths);
    for await (const row of rows) {
      if (left.has(row.path) && (await isFresh(row.path, row))) left.delete(row.path);
    }
    return left;
  }

  async function rows(timeout?: number): Promise<Row[]> {
    const hint = uploaded.versions.has(assignmentKey(run)) ? hintForUnknownStack(store) : undefined;
    const all = await waitForRows(session, run, { paths: allPaths, isFresh, isOvertaken, timeout, hint });
    const overtaken = await withoutFreshRows(ownPaths, all);
    if (overtaken.size > 0) throw changedBySomeoneElse(overtaken);
    return all;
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
