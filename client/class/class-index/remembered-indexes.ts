import { LRUCache } from 'lru-cache';
import type { ClassIndex } from './class-index.ts';

/**
 * The indexes that a client has used lately, by run. Whoever may not store one depends on them.
 * The cache's own type cannot stand here: its package is bundled, so a user's compiler would not find it.
 */
export interface RememberedIndexes {
  get(run: string): ClassIndex | undefined;
  set(run: string, index: ClassIndex): unknown;
}

const MOST_CLASSES = 4;

export const rememberedIndexes = (): RememberedIndexes => new LRUCache<string, ClassIndex>({ max: MOST_CLASSES });
