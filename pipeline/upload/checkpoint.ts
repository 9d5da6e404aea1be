// unpacked/<run>/<upload>.json: how far one upload of a zip has got. A finished one makes a late event harmless.
import * as z from 'zod/mini';
import { unknownFields } from '../../marking/unknown-fields.ts';
import { digestOf } from '../digest.ts';
import { runFolder } from '../keys.ts';
import { damaged, toJsonBytes, validateJson } from '../stored-json.ts';
import type { Bucket, Head, Stored } from '../stores.ts';

const checkpointSchema = z.object({
  step: z.int().check(z.gte(0)),
  finished: z.boolean(),
  problem: z.optional(z.string()),
});

export type Checkpoint = z.infer<typeof checkpointSchema>;

const checkpointKey = (run: string, zip: Head): string => `${runFolder('unpacked', run)}${digestOf(zip.upload)}.json`;

/** A damaged checkpoint ends the unpacking, and the zip's row says why. */
function checkpointIn(stored: Stored | undefined): Checkpoint {
  if (!stored) return { step: 0, finished: false };
  const checkpoint = validateJson(checkpointSchema, stored.body);
  if (checkpoint.ok) return checkpoint.value;
  return { step: 0, finished: true, problem: damaged(stored.key, checkpoint.fault, 'Upload the zip again.').message };
}

export async function readCheckpoint(bucket: Bucket, run: string, zip: Head): Promise<Checkpoint> {
  return checkpointIn(await bucket.get(checkpointKey(run, zip)));
}

/** Moves the checkpoint forwards only, and returns where it stands: a second worker may be further on. */
export async function advance(bucket: Bucket, run: string, zip: Head, next: Checkpoint): Promise<Checkpoint> {
  const key = checkpointKey(run, zip);
  for (;;) {
    const seen = await bucket.get(key);
    const stored = checkpointIn(seen);
    const isFurtherOn = stored.finished || (!next.finished && stored.step >= next.step);
    if (isFurtherOn) return stored;
    const body = toJsonBytes({ formatVersion: 1, ...next, ...unknownFields(checkpointSchema, stored) });
    if (await bucket.replace(key, body, seen)) return next;
  }
}
