import { isDeepStrictEqual } from 'node:util';
import { unknownFields } from '../../marking/unknown-fields.ts';
import { allDone } from '../all-done.ts';
import { digestOf } from '../digest.ts';
import { type ResultFile, resultFiles, resultKey } from '../keys.ts';
import { type Row, rowSchema, type SubmissionId, sameVersions } from '../row.ts';
import { asStored } from '../stored-json.ts';
import type { Bucket, Stores } from '../stores.ts';

/** All that should exist for a submission. What it leaves out should not exist. */
export interface Outputs {
  readonly row?: Row;
  readonly files: { readonly [Name in ResultFile]?: Uint8Array };
}

export const NOTHING: Outputs = { files: {} };

/**
 * Returns false if the row and both files were right already, as they usually are by a pair's second event.
 * The row goes last, so whoever sees a fresh row finds its files.
 */
export async function publish({ bucket, table }: Stores, id: SubmissionId, { row, files }: Outputs): Promise<boolean> {
  const seen = await table.get(id);
  const outputs: Record<string, string> = {};

  async function publishFile(name: ResultFile): Promise<boolean> {
    const key = resultKey(id, name);
    const body = files[name];
    if (!body) return removeIfPresent(bucket, key);
    outputs[name] = digestOf(body);
    // A file is compared with what is really stored, never with the row. With no row there is seldom anything to find.
    const stored = seen ? await bucket.head(key) : undefined;
    if (stored?.digest === outputs[name]) return false;
    await bucket.put(key, body);
    return true;
  }

  const wroteFiles = (await allDone(resultFiles.map(publishFile))).includes(true);
  if (!row) {
    await table.delete(id);
    return true;
  }
  const wanted = { ...row, outputs, ...fieldsThatStillHold(seen, row) };
  if (!wroteFiles && seen && isDeepStrictEqual(contentOf(wanted), contentOf(seen))) {
    // The new revision tells `regrade` that it is done. The condition keeps this from undoing another worker's row.
    await table.replace(wanted, seen);
    return false;
  }
  await table.put(wanted);
  return true;
}

export async function removeIfPresent(bucket: Bucket, key: string): Promise<boolean> {
  if (!(await bucket.head(key))) return false;
  await bucket.delete(key);
  return true;
}

/** Fields that this release does not know are kept while the files are the same. After that they could be stale. */
function fieldsThatStillHold(seen: Row | undefined, row: Row): object {
  return seen && sameVersions(seen.inputs, row.inputs) ? unknownFields(rowSchema, seen) : {};
}

const contentOf = (row: Row): unknown => asStored({ ...row, updatedAt: '', revision: '' });
