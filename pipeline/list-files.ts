import { runFolder } from './keys.ts';
import type { Bucket } from './stores.ts';

/** The version of each file, by key. */
export type FileVersions = ReadonlyMap<string, string>;

export async function listVersions(bucket: Bucket, prefix: string): Promise<FileVersions> {
  const versions = new Map<string, string>();
  for await (const { key, version } of bucket.list(prefix)) versions.set(key, version);
  return versions;
}

export const listRunFiles = (bucket: Bucket, run: string): Promise<FileVersions> =>
  listVersions(bucket, runFolder('submissions', run));
