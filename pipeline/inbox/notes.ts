// The notes whose events set the stack's marking going.
import { eachDone } from '../all-done.ts';
import { runFolder, unmarkedKey, unreadKey } from '../keys.ts';
import { listVersions } from '../list-files.ts';
import type { Bucket, Store } from '../stores.ts';
import { isNoteWaiting } from '../summary/note-change.ts';

/** Asks for a run's inbox to be read. As with a summary, a note that is still there covers this change too. */
export async function noteUpload(bucket: Bucket, run: string): Promise<void> {
  if (await isNoteWaiting(bucket, unreadKey(run))) return;
  // Deleting a run sends events too, and they must leave nothing behind.
  const hasInbox = (await bucket.children(runFolder('inbox', run))).length > 0;
  if (hasInbox) await bucket.put(unreadKey(run), new Uint8Array());
}

/** Each note's event is one student's message. Whoever removes a note looks at the student afterwards. */
export function queueStudents(
  { bucket, concurrency }: Pick<Store, 'bucket' | 'concurrency'>,
  run: string,
  folders: readonly string[],
): Promise<void> {
  return eachDone(folders, concurrency, (folder) => bucket.put(unmarkedKey(run, folder), new Uint8Array()));
}

/** The folders of the students whose job is still to come, or under way. */
export async function queuedStudents(bucket: Bucket, run: string): Promise<string[]> {
  const notes = runFolder('unmarked', run);
  return [...(await listVersions(bucket, notes)).keys()].map((key) => key.slice(notes.length));
}
