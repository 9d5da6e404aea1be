import { resultFiles, resultKey } from '../keys.ts';
import { plainRow, type Row, type SubmissionId, sameVersions, type Versions } from '../row.ts';
import type { Bucket, Stores } from '../stores.ts';
import { currentVersions, isDeleted, stillHolds } from './inputs.ts';
import { NOTHING, publish } from './publish.ts';
import { isOnlyShared } from './sharing/shared-board.ts';

/**
 * For a dead letter: writes a `failed` row, unless another event has already put everything right.
 * It never runs the engine, which may be what failed.
 */
export async function failSubmission(stores: Stores, id: SubmissionId, message: string): Promise<Row | undefined> {
  for (;;) {
    const seen = await stores.table.get(id);
    const versions = await currentVersions(stores.bucket, id);
    const isShared = await isOnlyShared(stores.table, id, versions);
    if (seen && !isShared && (await isWhole(stores.bucket, seen, versions))) return undefined;

    let row: Row | undefined;
    if (isDeleted(versions) || isShared) {
      await publish(stores, id, NOTHING);
    } else {
      row = plainRow(id, 'failed', message, versions);
      const wrote = await stores.table.replace(row, seen);
      if (!wrote) continue;
    }
    if (await stillHolds(stores, id, versions, isShared)) return row;
  }
}

async function isWhole(bucket: Bucket, row: Row, versions: Versions): Promise<boolean> {
  if (row.status === 'failed' || !sameVersions(row.inputs, versions)) return false;
  for (const name of resultFiles) {
    const stored = await bucket.head(resultKey(row, name));
    const listed = row.outputs[name];
    const isAsListed = listed === undefined ? stored === undefined : stored?.digest === listed;
    if (!isAsListed) return false;
  }
  return true;
}
