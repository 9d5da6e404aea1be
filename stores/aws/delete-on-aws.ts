import { randomUUID } from 'node:crypto';
import { GraderError } from '../../engine/grader-error.ts';
import { deleteRun, placesOfInbox, placesOfRun } from '../../pipeline/delete-run.ts';
import { byPath } from '../../pipeline/row.ts';
import type { Deletion, Stores } from '../../pipeline/stores.ts';
import { explainAwsError } from './explain-error.ts';
import type { Place } from './s3-listing.ts';
import { holdsAnything, rehearsePurge } from './s3-purge.ts';

const RIGHTS =
  's3:ListBucket, s3:ListBucketVersions, s3:DeleteObject, s3:DeleteObjectVersion, dynamodb:Query and dynamodb:DeleteItem';
const WHO_MAY = `Deleting a run needs ${RIGHTS}. None of the stack's policies has them all.`;

interface Target {
  readonly stores: Stores;
  readonly bucket: Place;
  readonly storeName: string;
}

/** Tries every right first, so that whoever lacks one removes nothing. */
export async function deleteOnAws(target: Target, run: string): Promise<Deletion> {
  const { stores, storeName } = target;
  try {
    await rehearse(target, run, await usesInbox(target, run));
  } catch (error) {
    throw withAdvice(error, storeName, `Nothing was deleted. ${WHO_MAY}`);
  }
  try {
    return { found: await deleteRun(stores, run) };
  } catch (error) {
    const advice = 'The run may be partly deleted. With the right that is missing, the same command finishes it.';
    throw withAdvice(error, storeName, advice);
  }
}

export async function checkRightToDelete(target: Target, run: string, withInbox: boolean): Promise<void> {
  try {
    await rehearse(target, run, withInbox);
  } catch (error) {
    throw withAdvice(error, target.storeName, WHO_MAY);
  }
}

function withAdvice(error: unknown, storeName: string, advice: string): unknown {
  const explained = explainAwsError(error, storeName);
  if (explained?.code !== 'access-denied') return error;
  return new GraderError('access-denied', `${explained.message}\n${advice}`, { cause: error });
}

async function usesInbox({ stores, bucket }: Target, run: string): Promise<boolean> {
  for (const place of placesOfInbox(run)) {
    if (await holdsAnything(bucket, place)) return true;
  }
  return ((await stores.totals?.query(run))?.size ?? 0) > 0;
}

/** Rights that were given folder by folder need not cover an inbox that the run never had. */
async function rehearse({ stores: { table, totals }, bucket }: Target, run: string, withInbox: boolean): Promise<void> {
  // No row's path starts with a slash, and no student's folder.
  const noRow = { run, path: `/${randomUUID()}` };
  await byPath(table.query(run, { prefix: noRow.path }));
  await table.delete(noRow);
  if (withInbox) await totals?.delete(run, noRow.path);

  const unused = withInbox ? [] : placesOfInbox(run);
  for (const place of await placesOfRun(table, run)) {
    if (!unused.includes(place)) await rehearsePurge(bucket, place);
  }
}
