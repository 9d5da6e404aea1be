import { LRUCache } from 'lru-cache';
import { byteLimits, type Dictionary, type Read, readDictionary, tooLarge } from '../../engine/index.ts';
import { digestOf } from '../digest.ts';
import type { Bucket } from '../stores.ts';

export interface RunDictionary {
  readonly version: string;
  readonly digest: string;
  readonly read: Read<Dictionary>;
}

/** The dictionary now stored under a key. */
export type Dictionaries = (key: string) => Promise<RunDictionary | undefined>;

const KEPT = 4;

/** Builds each version of a dictionary once, and keeps the last few used. */
export function cacheDictionaries(bucket: Bucket): Dictionaries {
  const built = new LRUCache<string, Promise<RunDictionary | undefined>>({ max: KEPT });

  async function build(key: string): Promise<RunDictionary | undefined> {
    const stored = await bucket.get(key, byteLimits.dictionary);
    if (!stored) return undefined;
    const read = stored.body ? readDictionary(stored.body) : tooLarge('dictionary', 'dictionary.txt');
    return { version: stored.version, digest: digestOf(stored.body ?? ''), read };
  }

  return async (key) => {
    const head = await bucket.head(key);
    if (!head) return undefined;
    const building = built.get(head.version) ?? build(key);
    built.set(head.version, building);

    let dictionary: RunDictionary | undefined;
    try {
      dictionary = await building;
      return dictionary;
    } finally {
      // The read failed, or the file changed between the two calls.
      if (dictionary?.version !== head.version) built.delete(head.version);
    }
  };
}
