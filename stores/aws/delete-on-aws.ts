import { randomUUID } from 'node:crypto';
import { GraderError } from '../../engine/grader-error.ts';
import { deleteRun, placesOfRun } from '../../pipeline/delete-run.ts';
import { byPath } from '../../pipeline/row.ts';
import type { Deletion, Stores } from '../../pipeline/stores.ts';
import { explainAwsError } from './explain-error.ts';
import type { Place } from './s3-listing.ts';
import { rehearsePurge } from './s3-purge.ts';

const RIGHTS =
  's3:ListBucket, s3:ListBucketVersions, s3:DeleteObject, s3:DeleteObjectVersion, dynamodb:Query and dynamodb:DeleteItem';

/** Tries every right first, so that whoever lacks one removes nothing. */
export async function deleteOnAws(stores: Stores, bucket: Place, storeName: string, run: string): Promise<Deletion> {
  function explain(error: unknown, advice: string): never {
    const explained = explainAwsError(error, storeName);
    if (explained?.code !== 'access-denied') throw error;
    throw new GraderError('access-denied', `${explained.message}\n${advice}`, { cause: error });
  }

  await rehearse(stores, bucket, run).catch((error: unknown) =>
    explain(error, `Nothing was deleted. Deleting a run needs ${RIGHTS}. None of the stack's policies has them all.`),
  );
  const found = await deleteRun(stores, run).catch((error: unknown) =>
    explain(error, 'The run may be partly deleted. With the right that is missing, the same command finishes it.'),
  );
  return { found };
}

async function rehearse({ table }: Stores, bucket: Place, run: string): Promise<void> {
  // No row's path starts with a slash.
  const noRow = { run, path: `/${randomUUID()}` };
  await byPath(table.query(run, { prefix: noRow.path }));
  await table.delete(noRow);
  for (const place of await placesOfRun(table, run)) await rehearsePurge(bucket, place);
}
