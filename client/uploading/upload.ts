import type { Course } from '../../assignment/course.ts';
import { eachDone } from '../../pipeline/all-done.ts';
import { manifestKey, runFolder } from '../../pipeline/keys.ts';
import type { Listed, Store } from '../../pipeline/stores.ts';
import type { Upload } from '../../pipeline/upload/plan-upload.ts';
import { letOthersRun, type Session } from '../operation.ts';
import { countPairs, manifestWriter } from './manifest.ts';

export interface Uploaded {
  /** The keys that were missing or changed. */
  readonly sent: readonly string[];
  /** How many of those took the place of another file. */
  readonly replaced: number;
  /** The version of every file now in the run, by key. */
  readonly versions: ReadonlyMap<string, string>;
}

/** The embedded store commits this many files together. */
const FILES_A_BATCH = 2000;

export interface UploadOptions {
  readonly dryRun?: boolean;
  /** Set to write the run's manifest. The course says what makes a whole pair. */
  readonly manifest?: { readonly course: Course | undefined };
}

/** Sends what the bucket lacks. The bucket itself says what that is, so a killed upload needs no journal. */
export async function upload(
  { store, reporter }: Session,
  run: string,
  files: readonly Upload[],
  { dryRun = false, manifest }: UploadOptions = {},
): Promise<Uploaded> {
  const stored = new Map<string, Listed>();
  const versions = new Map<string, string>();
  for await (const object of store.bucket.list(runFolder('submissions', run))) {
    stored.set(object.key, object);
    versions.set(object.key, object.version);
  }

  const pairs = manifest && countPairs(run, versions, files, manifest.course);
  const writer = pairs === undefined ? undefined : manifestWriter(store, run, pairs, stored.get(manifestKey(run)));

  const sent: string[] = [];
  let done = 0;
  async function send(file: Upload): Promise<void> {
    reporter.signal?.throwIfAborted();
    const body = await file.read();
    const there = stored.get(file.key);
    if (!there || !(await store.bucket.holds(there, body))) {
      await writer?.open();
      if (!dryRun) versions.set(file.key, await store.bucket.put(file.key, body));
      sent.push(file.key);
    }
    done++;
    reporter.progress(dryRun ? 'Comparing' : 'Uploading', done, files.length);
  }

  // In order, so the files of a pair go out together and their events tend to share a batch.
  const size = store.backlog ? FILES_A_BATCH : files.length;
  for (let start = 0; start < files.length; start += size) {
    await letOthersRun(reporter);
    const sendSome = (): Promise<void> => eachDone(files.slice(start, start + size), store.concurrency, send);
    if (dryRun) await sendSome();
    else await store.batch(sendSome);
  }
  if (writer) versions.set(manifestKey(run), await writer.close());
  return { sent, replaced: sent.filter((key) => stored.has(key)).length, versions };
}

/** By a listing, which an uploader and a reader may both ask for. */
export async function listed({ bucket }: Store, key: string): Promise<Listed | undefined> {
  for await (const found of bucket.list(key)) if (found.key === key) return found;
  return undefined;
}
