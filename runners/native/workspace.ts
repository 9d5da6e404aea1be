import type { Isolation } from './isolation.ts';
import type { Scratch } from './scratch.ts';
import type { Supervisors } from './supervisors.ts';

/** What the native toolchain and the native sandbox share. */
export interface Workspace {
  readonly scratch: Scratch;
  /** A folder for the runner's own files, which compilers and runtimes know as `isolation.kit`. */
  readonly kit: string;
  readonly isolation: Isolation;
  readonly supervisors: Supervisors;
}
