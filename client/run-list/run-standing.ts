import { runFolder, zipKey } from '../../pipeline/keys.ts';
import type { Store } from '../../pipeline/stores.ts';

export interface RunStanding {
  readonly kind: 'class' | 'pairs';
  /**
   * - `working`: the stack has work to do.
   * - `unfinished`: a machine began the work. The store cannot tell whether it still goes on.
   * - `waiting`: someone must hand in or mend something. `message` says what.
   * - `counting`: the class is too large to read at once. Ask again.
   */
  readonly state: 'finished' | 'working' | 'unfinished' | 'waiting' | 'counting';
  /** Students, or pairs. */
  readonly total: number;
  /** Set where there may be more than `total`, since counting them all would take long. */
  readonly mayBeMore?: boolean;
  /** How many of them are marked or graded. Absent where that is not known. */
  readonly done?: number;
  /** On the embedded store: how many stored files wait to be graded. */
  readonly filesWaiting?: number;
  /** Pairs that were rejected, failed or lack a file; or students and files of an inbox that have an error. */
  readonly problems: number;
  readonly isMarkedByStack?: boolean;
  readonly message?: string;
}

/** The embedded store grades only while a command or a job is at work. */
export function filesWaiting({ backlog }: Store, run: string): number {
  if (!backlog) return 0;
  const prefixes = [runFolder('submissions', run), runFolder('requests', run), zipKey(run)];
  return prefixes.reduce((sum, prefix) => sum + backlog.size(prefix), 0);
}
