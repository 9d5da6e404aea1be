import type { Perform } from '../operation.ts';

/** The client's methods for SQL. */
export type QueryMethods = Record<never, never>;

export function queryMethods(_perform: Perform): QueryMethods {
  return {};
}
