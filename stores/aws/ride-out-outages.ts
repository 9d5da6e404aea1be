import { setMaxListeners } from 'node:events';
import type { Watcher } from '../../pipeline/stores.ts';
import { describeOutage, hasHung } from './outage.ts';
import type { RetryPolicy } from './retry-strategy.ts';

/** A wrong address looks like an outage, so there is less patience until something has answered. */
const PATIENCE_SECONDS = { atFirstContact: 35, later: 60 } as const;

/** A failure that passes sooner than this is not worth a word. */
const QUIET_MS = 1000;
const REMINDER_MS = 20_000;

/** The retry policy of one command, or one call of the client. */
export function rideOutOutages(where: string, watcher: Watcher): RetryPolicy {
  let hasAnswered = false;
  let hasGivenUp = false;
  let toldAt = Number.NEGATIVE_INFINITY;

  function tell(error: Error, secondsLeft: number): void {
    if (performance.now() - toldAt < REMINDER_MS) return;
    toldAt = performance.now();
    const hint = hasAnswered ? '' : ' If the address or the region is wrong, stop and correct it.';
    watcher.onWait?.(
      `No answer from ${where} (${describeOutage(error)}). ` +
        `Waiting, and trying again for up to ${Math.ceil(secondsLeft)} s.${hint}`,
    );
  }

  return {
    shouldRetry(error, failingMs) {
      const patience = hasAnswered ? PATIENCE_SECONDS.later : PATIENCE_SECONDS.atFirstContact;
      const secondsLeft = patience - failingMs / 1000;
      // Once one request has waited in vain, those that follow it do not each wait as long again.
      if (secondsLeft <= 0) hasGivenUp = true;
      if (hasGivenUp) return false;
      if (failingMs >= QUIET_MS || hasHung(error)) tell(error, secondsLeft);
      return true;
    },
    onSuccess() {
      hasAnswered = true;
    },
    signal: watcher.signal && forManyListeners(watcher.signal),
  };
}

/** Every request listens to the signal, and Node warns of more than ten listeners. The caller's own is left as it is. */
function forManyListeners(signal: AbortSignal): AbortSignal {
  const copy = AbortSignal.any([signal]);
  setMaxListeners(Number.POSITIVE_INFINITY, copy);
  return copy;
}
