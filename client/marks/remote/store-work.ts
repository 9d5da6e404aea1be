import pMap from 'p-map';
import { listVersions } from '../../../pipeline/list-files.ts';
import type { Head, Store } from '../../../pipeline/stores.ts';
import type { PackedWork } from './pack-work.ts';

/**
 * Stores the work under a key of its own, and says whether it did. A second copy of the latest would only be read for
 * nothing, or make work that was on time late.
 */
export async function storeWork(store: Store, { prefix, name, body }: PackedWork): Promise<boolean> {
  const latest = await latestBelow(store, prefix);
  if (latest?.key.endsWith(`/${name}`) && (await store.bucket.holds(latest, body))) return false;
  for (;;) {
    // S3's own times are in whole seconds. Within one, the keys decide the order.
    const time = new Date().toISOString().replace(/[-:.]/g, '');
    if (await store.bucket.replace(`${prefix}${time}/${name}`, body, undefined)) return true;
  }
}

async function latestBelow({ bucket, concurrency }: Store, prefix: string): Promise<Head | undefined> {
  const keys = (await listVersions(bucket, prefix)).keys();
  const heads = await pMap(keys, (key) => bucket.head(key), { concurrency });
  // The listing is in key order, and the sort keeps that among equal times.
  return heads
    .filter((head) => head !== undefined)
    .sort((a, b) => a.modifiedAt - b.modifiedAt)
    .at(-1);
}
