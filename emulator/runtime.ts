// Runs in a child process, in place of Lambda's runtime: loads one bundle, and calls it for each message from the parent.
import { randomUUID } from 'node:crypto';
import { pathToFileURL } from 'node:url';
import type { Invocation, Outcome } from './container.ts';

const { handler } = await import(pathToFileURL(process.argv[1] ?? '').href);
if (handler.length > 2) throw new Error("Lambda's Node 24 runtime refuses a handler that takes a callback.");

async function outcomeOf({ event, deadline, memoryMb }: Invocation): Promise<Outcome> {
  const context = {
    awsRequestId: randomUUID(),
    memoryLimitInMB: String(memoryMb),
    getRemainingTimeInMillis: () => deadline - Date.now(),
  };
  try {
    return { ok: true, result: await handler(event, context) };
  } catch (thrown) {
    const { name, message, stack } = thrown instanceof Error ? thrown : new Error(String(thrown));
    const error = { errorType: name, errorMessage: message };
    // Lambda logs the error, and keeps the container.
    console.error(JSON.stringify({ level: 'ERROR', message: { ...error, stackTrace: stack } }));
    return { ok: false, error };
  }
}

process.on('message', async (invocation: Invocation) => process.send?.(await outcomeOf(invocation)));
process.on('disconnect', () => process.exit());
process.send?.('ready');
