import { InvokeCommand, LambdaClient } from '@aws-sdk/client-lambda';
import { runnerFunction } from '../pipeline/settings.ts';
import { hasHung } from '../stores/aws/outage.ts';
import { retryStrategyFor } from '../stores/aws/retry-strategy.ts';

/** For throttling, and for a connection that was closed while this container was frozen. */
const PATIENCE_MS = 5000;
/** A cold start comes on top of the function's own time. */
const SILENCE_MS = (runnerFunction.timeoutSeconds + 15) * 1000;

/** Sends a JSON payload to the runner function, and gives its answer. Throws where the function failed. */
export function runnerInvoker(functionName: string): (request: string) => Promise<string> {
  const lambda = new LambdaClient({
    // A second wait as long as the first would outlast the caller.
    retryStrategy: retryStrategyFor({ shouldRetry: (error, failingMs) => failingMs < PATIENCE_MS && !hasHung(error) }),
    requestHandler: { connectionTimeout: 5000, socketTimeout: SILENCE_MS },
  });
  return async (request) => {
    const { FunctionError, Payload } = await lambda.send(
      new InvokeCommand({ FunctionName: functionName, Payload: Buffer.from(request) }),
    );
    const answer = new TextDecoder().decode(Payload);
    if (FunctionError) throw new Error(`The runner function failed: ${errorMessageIn(answer) ?? FunctionError}`);
    return answer;
  };
}

function errorMessageIn(payload: string): string | undefined {
  try {
    return JSON.parse(payload).errorMessage;
  } catch {
    return undefined;
  }
}
