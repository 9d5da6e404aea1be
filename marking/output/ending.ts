/** How a student's program ended. The exit code alone costs nothing; every other ending fails the case. */
export type Ending =
  | { readonly kind: 'exited'; readonly code: number }
  | { readonly kind: 'crash'; readonly detail: string }
  | { readonly kind: 'timeout' }
  | { readonly kind: 'output-limit' };

/** What a program did on one case. */
export interface Attempt {
  /** Standard output, up to the limit. */
  readonly printed: Uint8Array;
  readonly ending: Ending;
}
