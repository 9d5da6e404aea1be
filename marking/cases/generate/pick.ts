import type { Random } from '../../../engine/index.ts';

/** One of the items at random. Undefined if there are none. */
export function pick<T>(items: readonly T[], random: Random): T | undefined {
  return items[Math.floor(random() * items.length)];
}
