// marking/<run>/index.json. Its seal is a digest of the index and of the code that made it. So one that is damaged, or
// by a release that may work marks out differently, counts as absent, and the rest need not be checked field by field.
import { digestOf } from '../../../pipeline/digest.ts';
import { runFolder } from '../../../pipeline/keys.ts';
import { runKey } from '../../../pipeline/mark/stored/records.ts';
import type { Store } from '../../../pipeline/stores.ts';
import { buildDigest } from '../../assets.ts';
import type { ClassIndex } from './class-index.ts';

const indexKey = (run: string): string => `${runFolder('marking', run)}index.json`;

const opening = (json: Uint8Array): string => `{"seal":"${digestOf(buildDigest() + digestOf(json))}","index":`;
const CLOSING = '}';

export async function readIndex({ bucket }: Store, run: string): Promise<ClassIndex | undefined> {
  const body = (await bucket.get(indexKey(run)))?.body;
  if (!body) return undefined;
  const openingLength = opening(new Uint8Array()).length;
  const json = body.subarray(openingLength, -CLOSING.length);
  const decoder = new TextDecoder();
  if (decoder.decode(body.subarray(0, openingLength)) !== opening(json)) return undefined;
  return JSON.parse(decoder.decode(json)) as ClassIndex;
}

/** Never fails: a Reader may not write, a disk may be full, and the index only saves time. */
export async function tryToStoreIndex({ bucket, batch }: Store, run: string, index: ClassIndex): Promise<void> {
  const json = Buffer.from(JSON.stringify(index));
  const body = Buffer.concat([Buffer.from(opening(json)), json, Buffer.from(CLOSING)]);
  await batch(async () => {
    // A run that was deleted meanwhile must not get its students' names back.
    if ((await bucket.head(runKey(run)))?.version === index.runVersion) await bucket.put(indexKey(run), body);
  }).catch(() => {});
}
