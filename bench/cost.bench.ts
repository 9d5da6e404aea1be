// 1,000 pairs are uploaded to the emulator, with the deployed batch settings. Every request that the Lambdas make is
// counted at the server, and priced: those for the run's summary too. So are the SQS requests and the Lambdas' own time,
// which the floor leaves out. fauxqs hands messages out in random order, so most pairs are split across batches whatever
// their size. In the worst case a pair's two events never share a batch, so it is looked at twice.
import { execFile } from 'node:child_process';
import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { PutObjectCommand, S3Client } from '@aws-sdk/client-s3';
import pMap from 'p-map';
import type { Emulator } from '../emulator/emulator.ts';
import { childEnvironmentFor, clientConfigFor } from '../emulator/local-aws.ts';
import type { Consumer } from '../pipeline/settings.ts';
import { bin, target } from './measure.ts';
import { meteredStack, priceOf } from './metered-stack.ts';
import { folderOfPairs } from './pairs.ts';

const PAIRS = 1000;

const FLOOR = priceOf({ 's3:GetObject': 2, 's3:PutObject': 2, 'dynamodb:PutItem': 1 });

type Upload = (emulator: Emulator) => Promise<unknown>;

const byGrade =
  (folder: string): Upload =>
  ({ environment: { BUCKET_NAME, TABLE_NAME }, servers }) => {
    const env = { ...process.env, ...childEnvironmentFor(servers.endpoint) };
    const args = [bin, 'grade', folder, '--bucket', BUCKET_NAME, '--table', TABLE_NAME];
    return promisify(execFile)(process.execPath, args, { env });
  };

/** As `aws s3 sync` sends them: in order, ten at a time. The manifest comes first, so the run is looked at throughout. */
const bySync =
  (folder: string, names: readonly string[]): Upload =>
  async ({ environment, servers }) => {
    const s3 = new S3Client(clientConfigFor(servers.endpoint));
    const put = (name: string, Body: string | Buffer): Promise<unknown> =>
      s3.send(new PutObjectCommand({ Bucket: environment.BUCKET_NAME, Key: `submissions/synced/${name}`, Body }));
    await put('manifest.json', JSON.stringify({ pairs: PAIRS }));
    await pMap(names, (name) => put(name, readFileSync(join(folder, name))), { concurrency: 10 });
    s3.destroy();
  };

/** Prints the dollars for a million pairs, and returns the Lambdas' requests' share of them over the floor. */
async function measure(label: string, upload: Upload, grade: Partial<Consumer>): Promise<number> {
  const { emulator, requests, overhead } = await meteredStack({ consumers: { grade } });
  await upload(emulator);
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
  const deployed = await measure('As deployed (batches of 100, a window of 1 s)', byGrade(folder), {});
  const worst = await measure('Every pair split (batches of 1)', byGrade(folder), { batchSize: 1, windowSeconds: 0 });

  const cases = readdirSync(folder).sort();
  const files = cases.flatMap((name) => [`${name}/board.txt`, `${name}/words.txt`]);
  const synced = await measure('As deployed, from a plain sync', bySync(folder, files), {});
  copyFileSync(join(folder, files[0] ?? ''), join(folder, 'board.txt'));
  const oneBoard = ['board.txt', ...cases.map((name) => `${name}/words.txt`)];
  const shared = await measure('As deployed, from a plain sync with one shared board', bySync(folder, oneBoard), {});

  target('requests, times the floor', deployed, { atMost: 1.5 });
  target('from a plain sync', synced, { atMost: 1.5 });
  target('with one shared board', shared, { atMost: 1.5 });
  target('with every pair split', worst, { atMost: 2.5 });
}
