import { LRUCache } from 'lru-cache';
import type { ClassIndex } from './class-index.ts';

/** The indexes that a client has used lately, by run. Whoever may not store one depends on them. */
export type RememberedIndexes = LRUCache<string, ClassIndex>;

const MOST_CLASSES = 4;

export const rememberedIndexes = (): RememberedIndexes => new LRUCache({ max: MOST_CLASSES });
