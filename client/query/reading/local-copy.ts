// A stack's files are fetched once, and then read from this machine for as long as their versions stay the same.
// The stack is always asked what there is, so the copy can make a query quicker, but never change its answer.
import { messageOf } from '../../../engine/grader-error.ts';
import { digestOf } from '../../../pipeline/digest.ts';
import { type prefixes, runFolder } from '../../../pipeline/keys.ts';
import { listRuns } from '../../../pipeline/list-runs.ts';
import type { Bucket, Stored } from '../../../pipeline/stores.ts';
import { type CopiedObject, type CopyFile, openCopyFile, removeCopyFile } from '../../../stores/sql/copy-file.ts';
import { warning } from '../../../views/notice.ts';
import type { Session } from '../../operation.ts';
import { copyPathOf } from '../copy-place.ts';

export interface LocalCopy {
  /** The bucket, for reading one object that should have this version, or this digest. */
  bucketAt(version: string): Bucket;
  /** Call it once all of a run's folder has been read. */
  forgetUnread(folder: keyof typeof prefixes, run: string): void;
}

const OBJECTS_A_WRITE = 500;
const BYTES_A_WRITE = 16e6;

/** `runs` are all that the store has. Any other is forgotten. */
export async function withLocalCopy<T>(
  session: Session,
  runs: readonly string[],
  use: (copy: LocalCopy) => Promise<T>,
): Promise<T> {
  const { bucket } = session.store;
  const path = copyPathOf(session);
  if (path === undefined) return use({ bucketAt: () => bucket, forgetUnread() {} });

  const { tryTo, close } = await openForgivingly(session, path);
  const asked = new Set<string>();
  const unsaved: CopiedObject[] = [];
  let unsavedBytes = 0;
  let hasFetched = false;

  function save(): void {
    const objects = unsaved.splice(0);
    unsavedBytes = 0;
    if (objects.length > 0) tryTo((file) => file.write(objects));
  }

  async function get(key: string, version: string): Promise<Stored | undefined> {
    asked.add(key);
    const body = tryTo((file) => file.read(key, version));
    if (body) return { key, size: body.length, version, digest: version, upload: '', modifiedAt: 0, body };

    const stored = await bucket.get(key);
    if (stored?.body && (stored.version === version || digestOf(stored.body) === version)) {
      hasFetched = true;
      unsaved.push({ key, version, body: stored.body });
      unsavedBytes += stored.size;
      if (unsaved.length >= OBJECTS_A_WRITE || unsavedBytes >= BYTES_A_WRITE) save();
    }
    return stored;
  }

  function forgetUnread(folder: keyof typeof prefixes, run: string): void {
    const isUnread = (key: string): boolean => key.startsWith(runFolder(folder, run)) && !asked.has(key);
    tryTo((file) => file.wipe(file.keysOf(run).filter(isUnread)));
  }

  function keepOnly(present: readonly string[]): void {
    const isGone = (run: string): boolean => !present.includes(run);
    tryTo((file) => file.wipe(file.runs().filter(isGone).flatMap(file.keysOf)));
  }

  try {
    keepOnly(runs);
    const result = await use({
      bucketAt: (version) => ({ ...bucket, get: (key) => get(key, version) }),
      forgetUnread,
    }).finally(save);
    // A run may have been deleted, and wiped from the copy, while its files were on their way.
    if (hasFetched) keepOnly(await listRuns(bucket));
    return result;
  } finally {
    close();
  }
}

interface ForgivingFile {
  /** After a failure the file is removed, since it might keep a deleted run for ever, and the query does without. */
  tryTo<T>(act: (file: CopyFile) => T): T | undefined;
  close(): void;
}

async function openForgivingly({ reporter }: Session, path: string): Promise<ForgivingFile> {
  let file: CopyFile | undefined;

  function close(): void {
    file?.close();
    file = undefined;
  }

  function giveUp(error: unknown): undefined {
    close();
    let outcome = 'The next query starts a new one.';
    try {
      removeCopyFile(path);
    } catch {
      outcome = 'Remove it, or set BOGGLE_GRADER_CACHE to another folder.';
    }
    reporter.tell(warning(`This query does without the local copy, ${path}: ${messageOf(error)}. ${outcome}`));
  }

  file = await openCopyFile(path).catch(giveUp);
  return {
    tryTo(act) {
      try {
        return file && act(file);
      } catch (error) {
        return giveUp(error);
      }
    },
    close,
  };
}
