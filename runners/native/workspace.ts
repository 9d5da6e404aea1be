import type { Isolation } from './isolation.ts';
import type { Scratch } from './scratch.ts';
import type { Supervisors } from './supervisors.ts';

/** What the native toolchain and the native sandbox share. */
export interface Workspace {
  readonly scratch: Scratch;
  readonly isolation: Isolation;
  readonly supervisors: Supervisors;
}
