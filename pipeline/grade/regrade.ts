import { randomUUID } from 'node:crypto';
import * as z from 'zod/mini';
import { type Job, jobFor, MAX_KEY_BYTES } from '../job.ts';
import { inputKey, prefixes, runFolder } from '../keys.ts';
import type { SubmissionId } from '../row.ts';
import { toJsonBytes, validateJson } from '../stored-json.ts';
import type { Bucket, Table } from '../stores.ts';
import { rowsBelow } from './sharing/shared-board.ts';

export type RowJob = Job & { kind: 'submission' | 'stray' };

export const hasRow = (job: Job | undefined): job is RowJob => job?.kind === 'submission' || job?.kind === 'stray';

/** A key for every submission and stray file of a run. The bucket is the truth: the table may lack a row. */
export async function* keysOfRun(bucket: Bucket, run: string): AsyncGenerator<string> {
  const seen = new Set<string>();
  for await (const { key } of bucket.list(runFolder('submissions', run))) {
    const job = jobFor(key);
    if (!hasRow(job) || seen.has(job.key)) continue;
    seen.add(job.key);
    yield job.kind === 'submission' ? keyOfPairAlone(job.id) : job.key;
  }
}

/**
 * A key for every submission below a board that has none of its own. Here the table will do: a submission with no row
 * yet looks at its board again once it has written one.
 */
export async function* keysSharing(table: Table, board: SubmissionId): AsyncGenerator<string> {
  for await (const row of rowsBelow(table, board)) {
    if (!('board.txt' in row.inputs)) yield keyOfPairAlone(row);
  }
}

/** The board's key would also ask for the folders below it. */
const keyOfPairAlone = (id: SubmissionId): string => inputKey(id, 'words.txt');

const KEYS_A_REQUEST = 5000;
const MAX_REQUEST_BYTES = 32 * 1024 * 1024;
const requestSchema = z.object({ keys: z.array(z.string()) });

/** Asks the pipeline to look at these keys again. It goes through the bucket, so a client needs no queue. */
export async function requestRegrade(bucket: Bucket, run: string, keys: readonly string[]): Promise<void> {
  for (let start = 0; start < keys.length; start += KEYS_A_REQUEST) {
    const request = { formatVersion: 1, keys: keys.slice(start, start + KEYS_A_REQUEST) };
    await bucket.put(`${runFolder('requests', run)}${randomUUID()}.json`, toJsonBytes(request));
  }
}

/** The keys that a request lists, or undefined once it has been served. What is not a request lists none. */
export async function requestedKeys(bucket: Bucket, key: string): Promise<string[] | undefined> {
  const stored = await bucket.get(key, MAX_REQUEST_BYTES);
  if (!stored) return undefined;
  const request = validateJson(requestSchema, stored.body);
  return request.ok ? request.value.keys.filter(couldBeASubmission) : [];
}

const couldBeASubmission = (key: string): boolean =>
  key.startsWith(prefixes.submissions) && Buffer.byteLength(key) <= MAX_KEY_BYTES;
