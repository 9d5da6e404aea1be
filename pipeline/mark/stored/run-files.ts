// submissions/<run>/assignment.yaml and dictionary.txt. The pipeline grades by them, so marking keeps them in step with run.json.
import { courseOf } from '../../../assignment/course.ts';
import type { RunRecord } from '../../../marking/marks/run-record.ts';
import { digestOf } from '../../digest.ts';
import { assignmentFileOf, gradesAsTheExam, rulesDigestOf } from '../../grade/run-assignment.ts';
import { type RunFile, runFileKey, runFiles } from '../../keys.ts';
import type { FileVersions } from '../../list-files.ts';
import type { Bucket } from '../../stores.ts';
import { ORIGIN } from './trial-files.ts';

type WantedFiles = { readonly [Name in RunFile]?: { readonly body: Uint8Array; readonly digest: string } };

// A dictionary is large, and every trial asks for its digest.
const wantedByRun = new WeakMap<RunRecord, WantedFiles>();

function filesOf({ settings, dictionary }: RunRecord): WantedFiles {
  const course = courseOf(settings);
  if (gradesAsTheExam(course)) return {};
  const fileOf = (body: Uint8Array): WantedFiles[RunFile] => ({ body, digest: digestOf(body) });
  return {
    'assignment.yaml': fileOf(assignmentFileOf(course)),
    'dictionary.txt': dictionary === undefined ? undefined : fileOf(Buffer.from(dictionary)),
  };
}

function wantedFiles(run: RunRecord): WantedFiles {
  const wanted = wantedByRun.get(run) ?? filesOf(run);
  wantedByRun.set(run, wanted);
  return wanted;
}

/** The `rulesDigest` of a row that was graded by this run's course. Undefined for the exam's. */
export function rulesDigestOfRun(run: RunRecord): string | undefined {
  const { 'assignment.yaml': assignment, 'dictionary.txt': dictionary } = wantedFiles(run);
  return assignment && rulesDigestOf(assignment.digest, dictionary?.digest);
}

/** False for most runs of the exam, which need neither file and have neither. */
export const usesRunFiles = (name: string, run: RunRecord, files: FileVersions): boolean =>
  rulesDigestOfRun(run) !== undefined || runFiles.some((file) => files.has(runFileKey(name, file)));

/** Stores or removes each file as `run` needs, and says whether it changed any. A deleted run needs none. */
export async function storeRunFiles(bucket: Bucket, name: string, run: RunRecord | undefined): Promise<boolean> {
  const wanted = run ? wantedFiles(run) : {};
  let hasChanged = false;
  for (const file of runFiles) {
    const key = runFileKey(name, file);
    const stored = await bucket.head(key);
    const isOurs = stored?.origin === ORIGIN;
    // The exam's marks take no notice of a user's dictionary, so it may stay.
    const isUsersToKeep = !isOurs && (!run || (file === 'dictionary.txt' && !wanted['assignment.yaml']));
    const needed = wanted[file];
    if (needed ? isOurs && stored.digest === needed.digest : !stored || isUsersToKeep) continue;
    if (needed) await bucket.put(key, needed.body, ORIGIN);
    else await bucket.delete(key);
    hasChanged = true;
  }
  return hasChanged;
}
