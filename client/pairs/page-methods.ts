import type { Perform } from '../operation.ts';

/** The client's methods for looking through a large run of pairs. */
export type PageMethods = Record<never, never>;

export function pageMethods(_perform: Perform): PageMethods {
  return {};
}
