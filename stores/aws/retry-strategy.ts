// The SDK's own strategy gives a client 35 retries in all, which 32 uploads spend at once. This one goes by the clock.
import { setTimeout as sleep } from 'node:timers/promises';
import type { RetryStrategyV2, RetryToken } from '@smithy/types';
import { isOutage } from './outage.ts';

export interface RetryPolicy {
  /** Asked whenever a request meets an outage. `failingMs` counts from that request's first failure. */
  shouldRetry(error: Error, failingMs: number): boolean;
  /** Hears of each request that succeeds. */
  onSuccess?(): void;
  readonly signal?: AbortSignal;
}

const FIRST_PAUSE_MS = 50;
const LONGEST_PAUSE_MS = 3000;
/** For what the SDK mends between tries: a wrong clock, or credentials that have just expired. */
const MOST_MENDING_RETRIES = 2;

interface Tries extends RetryToken {
  readonly firstFailedAt?: number;
  readonly mendingRetries: number;
}

export function retryStrategyFor(policy: RetryPolicy): RetryStrategyV2 {
  return {
    async acquireInitialRetryToken(): Promise<Tries> {
      return { mendingRetries: 0, getRetryCount: () => 0, getRetryDelay: () => 0 };
    },

    /** Throwing ends the request, with its own last error. */
    async refreshRetryTokenForRetry(tries: Tries, { error, errorType }): Promise<Tries> {
      const retries = tries.getRetryCount();
      const next = { ...tries, getRetryCount: () => retries + 1 };
      if (!error || !isOutage(error)) {
        const mayBeMended = errorType === 'TRANSIENT' || errorType === 'THROTTLING';
        if (!mayBeMended || tries.mendingRetries === MOST_MENDING_RETRIES) throw error;
        return { ...next, mendingRetries: tries.mendingRetries + 1 };
      }

      const firstFailedAt = tries.firstFailedAt ?? performance.now();
      if (!policy.shouldRetry(error, performance.now() - firstFailedAt)) throw error;
      // The pause is taken here, since the SDK's own would not hear the signal.
      await sleep(pauseAfter(retries), undefined, { signal: policy.signal });
      return { ...next, firstFailedAt };
    },

    recordSuccess: () => policy.onSuccess?.(),
  };
}

/** Partly random, so that requests which failed together do not come back together. */
function pauseAfter(retries: number): number {
  const longest = Math.min(FIRST_PAUSE_MS * 2 ** retries, LONGEST_PAUSE_MS);
  return longest * (0.5 + Math.random() / 2);
}
