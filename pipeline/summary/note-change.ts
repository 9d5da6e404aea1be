import { manifestKey, summaryKey, unsummarisedKey, zipKey } from '../keys.ts';
import type { Bucket } from '../stores.ts';

/** A note's event can be lost, as while a stack is being upgraded. An older note is therefore written again. */
const TRUSTED_MS = 60_000;

/**
 * Asks for a run to be summed up, through the event of a note in the bucket. Whoever sums up removes the note and then
 * looks. So a note that is still there covers this change too, and any number of changes make one message.
 */
export async function noteChange(bucket: Bucket, run: string): Promise<void> {
  const note = await bucket.head(unsummarisedKey(run));
  if (note && Date.now() - note.modifiedAt < TRUSTED_MS) return;
  if (await canHaveASummary(bucket, run)) await bucket.put(unsummarisedKey(run), new Uint8Array());
}

async function canHaveASummary(bucket: Bucket, run: string): Promise<boolean> {
  for (const key of [manifestKey(run), zipKey(run), summaryKey(run)]) {
    if (await bucket.head(key)) return true;
  }
  return false;
}
