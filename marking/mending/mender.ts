import type { ProgramVersion } from '../program-version.ts';
import type { MendingEdit } from './mended.ts';

/** A program after one more step of mending. */
export interface Proposal {
  readonly version: ProgramVersion;
  /** What this step did. Empty if it only asks the compiler to say more. */
  readonly edits: readonly MendingEdit[];
  /** The source alone shows that the step is needed, so it is kept even if the compiler then gets no further. */
  readonly isNeeded?: boolean;
}

/** Ways to mend one fault, likeliest first. Several may build, and only running them tells which is right. */
export type Rivals = readonly Proposal[];

/** Proposes edits in one language. It builds and runs nothing, and is never shown a case. */
export interface Mender {
  /** For a program that does not build, with the compiler's log. The likeliest fault comes first. */
  forBuild(version: ProgramVersion, log: string): Iterable<Rivals>;
  /** Whether the second log shows that the first log's first error is gone. */
  gotFurther(before: string, after: string): boolean;
  /** For a program that builds. Empty unless its source shows that it looks for its input in the wrong place. */
  forInput(version: ProgramVersion): Rivals;
}
