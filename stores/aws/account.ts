import { aborted } from 'node:util';
import { S3Client } from '@aws-sdk/client-s3';
import { defaultProvider } from '@aws-sdk/credential-provider-node';
import { NodeHttpHandler } from '@smithy/node-http-handler';
import type { RetryStrategyV2, SdkError } from '@smithy/types';
import type { ClientSettings } from './clients.ts';
import { describeOutage, SIGN_IN_OUTAGE } from './outage.ts';
import { type RetryPolicy, retryStrategyFor } from './retry-strategy.ts';

/** The user's credentials and open connections. Operations share these, but each has its own policy and signal. */
export interface Account {
  signIn(policy: RetryPolicy): Promise<ClientSettings>;
  close(): void;
}

export function openAccount(): Account {
  // The SDK's default is to wait for ever, which on a poor connection is a hang.
  const connections = new NodeHttpHandler({ connectionTimeout: 10_000, socketTimeout: 20_000 });
  const clientConfig = { requestHandler: connections, retryStrategy: retryStrategyFor({ shouldRetry: nameTheOutage }) };
  // The usual credentials, with our timeouts. They are taken from a client, which tells them the region.
  const { credentials } = new S3Client({
    credentialDefaultProvider: (init) => defaultProvider({ ...init, clientConfig }),
  }).config;

  return {
    async signIn(policy) {
      const retryStrategy = retryStrategyFor(policy);
      await untilAborted(fetchCredentials(credentials, retryStrategy), policy.signal);
      const handle: NodeHttpHandler['handle'] = (request, options) =>
        connections.handle(request, { ...options, abortSignal: policy.signal });
      return { credentials, retryStrategy, requestHandler: { handle } };
    },
    close: () => connections.destroy(),
  };
}

/** A failed sign-in keeps only the text of its cause, so the text has to say that this was an outage. */
function nameTheOutage(error: Error): false {
  error.message = `${describeOutage(error)}; ${SIGN_IN_OUTAGE}`;
  return false;
}

/** Single sign-on and roles need the network too, but the SDK fetches credentials outside a request's retries. */
async function fetchCredentials(credentials: () => Promise<unknown>, strategy: RetryStrategyV2): Promise<void> {
  let tries = await strategy.acquireInitialRetryToken('');
  for (;;) {
    try {
      await credentials();
      return;
    } catch (error) {
      tries = await strategy.refreshRetryTokenForRetry(tries, { error: error as SdkError, errorType: 'CLIENT_ERROR' });
    }
  }
}

async function untilAborted(work: Promise<void>, signal: AbortSignal | undefined): Promise<void> {
  await (signal ? Promise.race([work, aborted(signal, work)]) : work);
  signal?.throwIfAborted();
}
