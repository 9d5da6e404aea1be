// On AWS each look at a run costs money. So a run is looked at ever less often while nothing changes, and then no more.
import type { RunStanding } from '../../../client/index.ts';

/** What the last look found. It travels in the address of the next. */
export interface Watch {
  readonly seen: string;
  /** How many looks in a row found no change. */
  readonly quiet: number;
  /** Whether any look has found one. */
  readonly hasMoved: boolean;
}

const FIRST_PAUSE_SECONDS = { embedded: 1, stack: 3 };
const LONGEST_PAUSE_SECONDS = 60;
const MOST_QUIET_LOOKS = 9;
/** After so many, work on another machine is taken to have stopped. */
const QUIET_LOOKS_OF_A_STOP = 5;

export function watchAfter(last: Watch | undefined, { state, total, done, filesWaiting }: RunStanding): Watch {
  const seen = [state, total, done, filesWaiting].join();
  if (!last || last.seen.startsWith('counting'))
    return { seen, quiet: last?.seen === seen ? last.quiet + 1 : 0, hasMoved: false };
  return last.seen === seen ? { ...last, quiet: last.quiet + 1 } : { seen, quiet: 0, hasMoved: true };
}

export const isMoving = ({ hasMoved, quiet }: Watch): boolean => hasMoved && quiet < QUIET_LOOKS_OF_A_STOP;

/** Undefined when the run is not to be looked at again. */
export function secondsToNextLook({ state }: RunStanding, { quiet }: Watch, isEmbedded: boolean): number | undefined {
  if (state === 'finished' || state === 'waiting') return undefined;
  // Each look counts some more students.
  if (state === 'counting') return quiet < 100 ? 0.1 : undefined;
  if (quiet >= MOST_QUIET_LOOKS) return undefined;
  return Math.min(LONGEST_PAUSE_SECONDS, FIRST_PAUSE_SECONDS[isEmbedded ? 'embedded' : 'stack'] * 2 ** quiet);
}
