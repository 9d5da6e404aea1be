// The emulator, with every request that its Lambdas make counted at the server, and their time measured.
import { callOf } from '../emulator/call-of.ts';
import { type Emulator, type EmulatorOptions, startEmulator } from '../emulator/emulator.ts';
import { consumers, runnerFunction } from '../pipeline/settings.ts';

// Dollars a million, at US list prices of 2024. A row is under 1 KB, so a write, or a consistent read, is one unit.
const prices: Record<string, number> = {
  's3:GetObject': 0.4,
  's3:PutObject': 5,
  's3:ListBucket': 5,
  's3:DeleteObject': 0,
  'dynamodb:GetItem': 0.125,
  'dynamodb:PutItem': 0.625,
  'dynamodb:DeleteItem': 0.625,
  // By the 4 KB read.
  'dynamodb:Query': 0.125,
  'sns:Publish': 0.5,
  'sqs:SendMessage': 0.4,
  'sqs:ChangeMessageVisibility': 0.4,
  // Counted as an invocation.
  'lambda:InvokeFunction': 0,
  sqs: 0.4,
  invocation: 0.2,
  'GB-second': 13.3334,
};

export const priceOf = (counts: Record<string, number>): number =>
  Object.entries(counts).reduce((sum, [item, count]) => sum + count * (prices[item] ?? Number.NaN), 0);

export interface MeteredStack {
  readonly emulator: Emulator;
  readonly requests: Record<string, number>;
  /** The queues' own requests, and the functions' calls and time. */
  readonly overhead: Record<'sqs' | 'invocation' | 'GB-second', number>;
  /** By function. */
  readonly seconds: Record<string, number>;
}

export async function meteredStack(options: EmulatorOptions): Promise<MeteredStack> {
  const requests: Record<string, number> = {};
  const overhead = { sqs: 0, invocation: 0, 'GB-second': 0 };
  const seconds: Record<string, number> = {};
  const emulator = await startEmulator({
    ...options,
    onInvoked(name, messages, took) {
      // Messages are sent one by one. They are received, and deleted, ten at a time.
      overhead.sqs += messages + 2 * Math.ceil(messages / 10);
      overhead.invocation++;
      const { memoryMb } = name === 'runner' ? runnerFunction : consumers[name];
      overhead['GB-second'] += (took * memoryMb) / 1024;
      seconds[name] = (seconds[name] ?? 0) + took;
    },
  });
  emulator.servers.intercept = (request, response, pass) => {
    const { caller, action } = callOf(request);
    const sentBefore = request.socket.bytesWritten;
    if (caller in consumers) {
      response.on('finish', () => {
        // The answer is larger than the rows that are paid for, so this errs upwards.
        const units = action === 'dynamodb:Query' ? Math.ceil((request.socket.bytesWritten - sentBefore) / 4096) : 1;
        requests[action] = (requests[action] ?? 0) + units;
      });
    }
    pass();
  };
  return { emulator, requests, overhead, seconds };
}
