import { isDeepStrictEqual } from 'node:util';
import { allDone } from '../all-done.ts';
import { digestOf } from '../digest.ts';
import { type ResultFile, resultFiles, resultKey } from '../keys.ts';
import type { Row, SubmissionId } from '../row.ts';
import type { Stores } from '../stores.ts';

/** All that should exist for a submission. What it leaves out should not exist. */
export interface Outputs {
  readonly row?: Row;
  readonly files: { readonly [Name in ResultFile]?: Uint8Array };
}

/**
 * Returns false if the row and both files were right already, as they usually are by a pair's second event.
 * The row goes last, so whoever sees a fresh row finds its files.
 */
export async function publish({ bucket, table }: Stores, id: SubmissionId, { row, files }: Outputs): Promise<boolean> {
  const seen = await table.get(id);
  const outputs: Record<string, string> = {};

  // A file is compared with what is really stored, never with the row. With no row there is seldom anything to find.
  async function publishFile(name: ResultFile): Promise<boolean> {
    const key = resultKey(id, name);
    const body = files[name];
    if (body) outputs[name] = digestOf(body);
    const stored = seen || !body ? await bucket.head(key) : undefined;
    if (body ? stored?.digest === outputs[name] : !stored) return false;
    await (body ? bucket.put(key, body) : bucket.delete(key));
    return true;
  }

  const wroteFiles = (await allDone(resultFiles.map(publishFile))).includes(true);
  const wanted = row && { ...row, outputs };
  if (!wroteFiles && wanted && seen && isDeepStrictEqual(contentOf(wanted), contentOf(seen))) {
    // The new revision tells `regrade` that it is done. The condition keeps this from undoing another worker's row.
    await table.replace(wanted, seen);
    return false;
  }
  await (wanted ? table.put(wanted) : table.delete(id));
  return true;
}

const contentOf = (row: Row): unknown => JSON.parse(JSON.stringify({ ...row, updatedAt: '', revision: '' }));
