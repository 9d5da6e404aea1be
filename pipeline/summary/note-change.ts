import { inboxReadingKey, manifestKey, summaryKey, unsummarisedKey, zipKey } from '../keys.ts';
import type { Bucket } from '../stores.ts';

/** A note's event can be lost, as while a stack is being upgraded. An older note is therefore written again. */
const TRUSTED_MS = 60_000;

/**
 * Asks for a run to be summed up, through the event of a note in the bucket. Whoever sums up removes the note and then
 * looks. So a note that is still there covers this change too, and any number of changes make one message.
 */
export async function noteChange(bucket: Bucket, run: string, marksClasses = false): Promise<void> {
  if (await isNoteWaiting(bucket, unsummarisedKey(run))) return;
  if (await canHaveASummary(bucket, run, marksClasses)) await bucket.put(unsummarisedKey(run), new Uint8Array());
}

export async function isNoteWaiting(bucket: Bucket, key: string): Promise<boolean> {
  const note = await bucket.head(key);
  return note !== undefined && Date.now() - note.modifiedAt < TRUSTED_MS;
}

/** Only a stack that marks classes has the right to look for an inbox. */
async function canHaveASummary(bucket: Bucket, run: string, marksClasses: boolean): Promise<boolean> {
  const ofAClass = marksClasses ? [inboxReadingKey(run)] : [];
  for (const key of [manifestKey(run), ...ofAClass, zipKey(run), summaryKey(run)]) {
    if (await bucket.head(key)) return true;
  }
  return false;
}
