// Unlike the emulator, moto keeps old versions.
import { join } from 'node:path';
import { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { CreateBucketCommand, PutBucketVersioningCommand } from '@aws-sdk/client-s3';
import { afterAll } from 'vitest';
import { clientConfigFor } from '../../emulator/local-aws.ts';
import { createTable } from '../../emulator/provision.ts';
import { startMoto } from '../lib/moto.ts';
import { root } from '../support/command.ts';
import { wireTo } from '../support/wire.ts';
import { deletingOnAws } from './deleting-on-aws.ts';

const moto = await startMoto(process.env.BOGGLE_GRADER_TOOLS ?? join(root, '.ci/tools'));
afterAll(() => void moto.stop());

const names = { BUCKET_NAME: 'versioned', TABLE_NAME: 'rows' };
const { s3 } = wireTo(moto.endpoint, names);
await s3.send(new CreateBucketCommand({ Bucket: names.BUCKET_NAME }));
await s3.send(
  new PutBucketVersioningCommand({ Bucket: names.BUCKET_NAME, VersioningConfiguration: { Status: 'Enabled' } }),
);
await createTable(new DynamoDBClient(clientConfigFor(moto.endpoint)), names.TABLE_NAME);

deletingOnAws(moto.endpoint, names, true);
