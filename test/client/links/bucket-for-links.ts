import { CreateBucketCommand } from '@aws-sdk/client-s3';
import { startServers } from '../../../emulator/servers.ts';
import { collect } from '../../support/stores.ts';
import { wireTo } from '../../support/wire.ts';

/** A bucket on the emulator's servers. No Lambda hears of it, so it holds just what a test put there. */
export async function startBucket() {
  const servers = await startServers();
  const names = { BUCKET_NAME: 'exam-bucket', TABLE_NAME: 'exam-table' };
  const wire = wireTo(servers.endpoint, names);
  await wire.s3.send(new CreateBucketCommand({ Bucket: names.BUCKET_NAME }));
  const keysBelow = async (prefix: string) => (await collect(wire.bucket.list(prefix))).map(({ key }) => key);
  return { ...wire, servers, names, keysBelow };
}

/** A whole second, in UTC. */
export const inHours = (hours: number) => new Date(Date.now() + hours * 3_600_000).toISOString().replace(/\.\d+/, '');
