// The files of a run that serve as cases, fetched into memory.

import { GraderError, inputError } from '../../../engine/grader-error.ts';
import { quotePath } from '../../../engine/wording.ts';
import { eachDone } from '../../../pipeline/all-done.ts';
import { type FileInMemory, inWalkOrder } from '../../../pipeline/exam/files/folder-in-memory.ts';
import { isKept } from '../../../pipeline/exam/files/kept-files.ts';
import { mayBeRead } from '../../../pipeline/exam/may-be-read.ts';
import { isSegment, runFolder } from '../../../pipeline/keys.ts';
import type { Bucket, Listed } from '../../../pipeline/stores.ts';
import type { Session } from '../../operation.ts';

export interface FetchedFile extends FileInMemory {
  /** Stored by `grade` or from a zip. Those leave files out, and an S3 client does not. */
  readonly isStoredByGrader?: boolean;
}

const MIB = 2 ** 20;
const MOST_MIB_IN_ALL = 512;

type ListedFile = Listed & { readonly path: string };

export async function fetchFiles({ store, reporter }: Session, run: string): Promise<FetchedFile[]> {
  const listed = await listFiles(store.bucket, run);
  const needed = listed.filter(mayBeRead);
  if (needed.reduce((sum, { size }) => sum + size, 0) > MOST_MIB_IN_ALL * MIB) {
    const cause = `it holds more than ${MOST_MIB_IN_ALL} MiB. Upload the cases alone, to a run of their own.`;
    throw inputError(runFolder('submissions', run), undefined, cause);
  }

  const fetched = new Map<string, FetchedFile>();
  await eachDone(needed, store.concurrency, async (file) => {
    reporter.signal?.throwIfAborted();
    const stored = await store.bucket.get(file.key, file.size);
    if (stored?.version !== file.version) {
      throw new GraderError('conflict', `${file.key} changed while it was being read. Mark once the upload has ended.`);
    }
    fetched.set(file.key, { ...file, body: stored.body, isStoredByGrader: stored.digest !== undefined });
    reporter.progress('Reading cases', fetched.size, needed.length);
  });
  return listed.map((file) => fetched.get(file.key) ?? file);
}

async function listFiles(bucket: Bucket, run: string): Promise<ListedFile[]> {
  const prefix = runFolder('submissions', run);
  const files = new Map<string, ListedFile>();
  for await (const object of bucket.list(prefix)) {
    const path = object.key.slice(prefix.length).normalize('NFC');
    // S3's console makes an empty object for each folder.
    if (object.key.endsWith('/') || !isKept(path)) continue;
    if (!path.split('/').every(isSegment)) throw unusableKey(object.key, 'has an empty, "." or ".." part');
    if (files.has(path)) throw unusableKey(object.key, 'differs from another only in how an accent is stored');
    files.set(path, { ...object, path });
  }
  return [...files.values()].sort(inWalkOrder);
}

const unusableKey = (key: string, fault: string): GraderError =>
  new GraderError('bad-input', `The key ${quotePath(key)} ${fault}. Remove it.`);
