// Whether a run holds a whole upload of cases. Marks on a part of them would look like any others.
import { GraderError, inputError } from '../../../engine/grader-error.ts';
import { plural } from '../../../engine/wording.ts';
import { manifestKey, refusalKey, zipKey, zipRowId } from '../../../pipeline/keys.ts';
import { isMarkedRun } from '../../../pipeline/mark/stored/records.ts';
import type { Store } from '../../../pipeline/stores.ts';
import { readManifest } from '../../../pipeline/summary/manifest.ts';
import { readCheckpoint } from '../../../pipeline/upload/checkpoint.ts';
import { type Notice, warning } from '../../../views/notice.ts';
import { asGraderError } from '../../connection.ts';
import { requireRun } from '../../runs.ts';
import type { FetchedFile } from './fetch-files.ts';

export async function requireRunOfCases(store: Store, run: string): Promise<void> {
  await requireRun(store, run);
  if (await isMarkedRun(store.bucket, run)) {
    const advice = 'Give --cases-from the run to which the cases were uploaded.';
    throw new GraderError('wrong-kind-of-run', `The run "${run}" holds a marked class, not cases. ${advice}`);
  }
}

export async function refuseUnfinishedZip(store: Store, run: string): Promise<void> {
  const { finished, problem } = await unpackingOf(store, run);
  if (problem !== undefined) throw inputError(zipKey(run), undefined, `${problem} Upload a zip without that fault.`);
  if (!finished) throw new GraderError('not-graded', `${zipKey(run)} is not unpacked yet. ${waitFor(run)}`);
}

const waitFor = (run: string): string => `The command "results ${run} --wait" waits for the upload to end.`;

async function unpackingOf(store: Store, run: string): Promise<{ finished: boolean; problem?: string }> {
  const zip = await store.bucket.head(zipKey(run));
  if (!zip) return { finished: true };
  try {
    return await readCheckpoint(store.bucket, run, zip);
  } catch (error) {
    if (asGraderError(error, store.name).code !== 'access-denied') throw error;
  }
  // On a stack of an earlier release, an assistant may not read the checkpoint. The zip's row says the same, once the unpacking has begun.
  const row = await store.table.get(zipRowId(run));
  if (row?.status === 'waiting') return { finished: false };
  return { finished: true, problem: row?.message };
}

/** Throws if the run has fewer cases than its manifest promises. */
export function checkCaseCount(run: string, files: readonly FetchedFile[], cases: number): Notice[] {
  const file = files.find(({ key }) => key === manifestKey(run));
  if (!file) return [];
  const manifest = readManifest(file.body);
  if (!manifest.ok) throw inputError(file.key, undefined, manifest.errors.map(({ message }) => message).join(' '));

  const { pairs, uploading } = manifest.value;
  if (uploading) throw inputError(file.key, undefined, `an upload by grade has not finished. ${waitFor(run)}`);
  const counts = `it promises ${plural(pairs, 'pair')}, and the run holds ${plural(cases, 'case')}.`;
  if (pairs > cases) throw inputError(file.key, undefined, `${counts} Nothing was marked. ${waitFor(run)}`);
  if (pairs === cases) return [];
  return [warning(`${file.key}: ${counts} They all count, though some may be left from an earlier upload.`)];
}

export function refusedUploadNotices(run: string, files: readonly FetchedFile[]): Notice[] {
  if (!files.some(({ key }) => key === refusalKey(run))) return [];
  return [warning(`An upload to the run "${run}" was refused, so its cases may be old. "results ${run}" says why.`)];
}
