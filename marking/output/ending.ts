import type { Thrown } from './thrown.ts';

/** How a student's program ended. The exit code alone costs nothing; every other ending fails the case. */
export type Ending =
  | { readonly kind: 'exited'; readonly code: number }
  | { readonly kind: 'crash'; readonly detail: string }
  /** With `stoppedEarly`, the program was taken to be endless, and had only a part of its time on this case. */
  | { readonly kind: 'timeout'; readonly stoppedEarly?: true }
  | { readonly kind: 'output-limit' };

/** What a program did on one case. */
export interface Attempt {
  /** Standard output, up to the limit. */
  readonly printed: Uint8Array;
  readonly ending: Ending;
  /** For a hint about a crash in C++, Java or Python. It is never stored. */
  readonly thrown?: Thrown;
}

/** A crash's detail as a student may see it. A program can raise any signal, and so spell out something of a case. */
export const kindOfCrash = (detail: string): string => (detail.startsWith('ended by') ? 'ended by a signal' : detail);

/** The kind of each crash among these. */
export const crashesIn = (attempts: readonly Pick<Attempt, 'ending'>[]): string[] =>
  attempts.flatMap(({ ending }) => (ending.kind === 'crash' ? kindOfCrash(ending.detail) : []));
