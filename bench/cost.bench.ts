// The real `grade` command uploads 1,000 pairs to the emulator, with the deployed batch settings. Every request that
// the grade Lambda makes is counted at the server, and priced. So are the SQS requests and the Lambda's own time,
// which the floor leaves out. fauxqs hands messages out in random order, so most
// pairs are split across batches whatever their size. In the worst case a pair's two events never share a batch, so it is looked at twice.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { callOf } from '../emulator/call-of.ts';
import { startEmulator } from '../emulator/emulator.ts';
import { childEnvironmentFor } from '../emulator/local-aws.ts';
import { type Consumer, consumers } from '../pipeline/settings.ts';
import { bin, target } from './measure.ts';
import { folderOfPairs } from './pairs.ts';

const PAIRS = 1000;

// Dollars a million, at US list prices of 2024. A row is under 1 KB, so a write, or a consistent read, is one unit.
const prices: Record<string, number> = {
  's3:GetObject': 0.4,
  's3:PutObject': 5,
  's3:ListBucket': 5,
  's3:DeleteObject': 0,
  'dynamodb:GetItem': 0.125,
  'dynamodb:PutItem': 0.625,
  'dynamodb:DeleteItem': 0.625,
  sqs: 0.4,
  invocation: 0.2,
  'GB-second': 13.3334,
};
const priceOf = (counts: Record<string, number>): number =>
  Object.entries(counts).reduce((sum, [item, count]) => sum + count * (prices[item] ?? Number.NaN), 0);
const FLOOR = priceOf({ 's3:GetObject': 2, 's3:PutObject': 2, 'dynamodb:PutItem': 1 });

/** Prints the dollars for a million pairs, and returns the Lambda's requests' share of them over the floor. */
async function measure(label: string, folder: string, grade: Partial<Consumer>): Promise<number> {
  const requests: Record<string, number> = {};
  const overhead = { sqs: 2 * PAIRS, invocation: 0, 'GB-second': 0 };
  const emulator = await startEmulator({
    consumers: { grade },
    onInvoked(_, messages, seconds) {
      // Messages are received, and deleted, ten at a time.
      overhead.sqs += 2 * Math.ceil(messages / 10);
      overhead.invocation++;
      overhead['GB-second'] += (seconds * consumers.grade.memoryMb) / 1024;
    },
  });
  emulator.servers.intercept = (request, _, pass) => {
    const { caller, action } = callOf(request);
    if (caller === 'grade') requests[action] = (requests[action] ?? 0) + 1;
    pass();
  };
  const { BUCKET_NAME, TABLE_NAME } = emulator.environment;
  const env = { ...process.env, ...childEnvironmentFor(emulator.servers.endpoint) };
  await promisify(execFile)(process.execPath, [bin, 'grade', folder, '--bucket', BUCKET_NAME, '--table', TABLE_NAME], {
    env,
  });
  await emulator.untilQuiet();
  await emulator.stop();

  const each = Object.entries({ ...requests, ...overhead }).map(
    ([item, count]) => `${(count / PAIRS).toFixed(2)} ${item}`,
  );
  const own = priceOf(requests) / PAIRS;
  const rest = priceOf(overhead) / PAIRS;
  console.log(`${label}\n  a pair: ${each.join(', ')}`);
  console.log(
    `  a million pairs: $${own.toFixed(2)} of requests (${(own / FLOOR).toFixed(2)}x), $${rest.toFixed(2)} of SQS and Lambda time`,
  );
  return own / FLOOR;
}

export async function run(): Promise<void> {
  const folder = folderOfPairs(PAIRS);
  console.log(`Floor: $${FLOOR.toFixed(2)} a million pairs`);
  const deployed = await measure('As deployed (batches of 100, a window of 1 s)', folder, {});
  await measure("SQS's default (batches of 10, no window)", folder, { batchSize: 10, windowSeconds: 0 });
  const worst = await measure('Every pair split (batches of 1)', folder, { batchSize: 1, windowSeconds: 0 });
  target('requests, times the floor', deployed, { atMost: 1.5 });
  target('with every pair split', worst, { atMost: 2.5 });
}
