import type { Perform } from '../operation.ts';

/** The client's methods for listing runs, and for looking at work before it is stored. */
export type IntakeMethods = Record<never, never>;

export function intakeMethods(_perform: Perform): IntakeMethods {
  return {};
}
