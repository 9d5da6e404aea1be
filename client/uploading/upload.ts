import { eachDone } from '../../pipeline/all-done.ts';
import { runFolder } from '../../pipeline/keys.ts';
import type { Listed } from '../../pipeline/stores.ts';
import type { Upload } from '../../pipeline/upload/plan-upload.ts';
import { letOthersRun, type Session } from '../operation.ts';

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

/** Sends what the bucket lacks. The bucket itself says what that is, so a killed upload needs no journal. */
export async function upload(
  { store, reporter }: Session,
  run: string,
  files: readonly Upload[],
  { dryRun = false } = {},
): Promise<Uploaded> {
  const stored = new Map<string, Listed>();
  const versions = new Map<string, string>();
  for await (const object of store.bucket.list(runFolder('submissions', run))) {
    stored.set(object.key, object);
    versions.set(object.key, object.version);
  }

  const sent: string[] = [];
  let done = 0;
  async function send(file: Upload): Promise<void> {
    reporter.signal?.throwIfAborted();
    const body = await file.read();
    const there = stored.get(file.key);
    if (!there || !(await store.bucket.holds(there, body))) {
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
  return { sent, replaced: sent.filter((key) => stored.has(key)).length, versions };
}
