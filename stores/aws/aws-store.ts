import { CloudFormationClient, DescribeStacksCommand } from '@aws-sdk/client-cloudformation';
import { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { GraderError } from '../../engine/grader-error.ts';
import { stackOutputs } from '../../pipeline/settings.ts';
import type { StackFeatures, Store, Watcher } from '../../pipeline/stores.ts';
import type { Account } from './account.ts';
import { s3Client } from './clients.ts';
import { checkRightToDelete, deleteOnAws } from './delete-on-aws.ts';
import { dynamoTable } from './dynamo-table.ts';
import { dynamoTotals } from './dynamo-totals.ts';
import { rideOutOutages } from './ride-out-outages.ts';
import { s3Bucket } from './s3-bucket.ts';

export { openAccount } from './account.ts';

export interface Names {
  readonly bucket: string;
  readonly table: string;
  readonly stack?: StackFeatures;
}

export const nameOfStore = ({ bucket, table }: Names): string => `the bucket ${bucket} and table ${table}`;

/** For one operation. The connections are the account's, so the store has nothing to close. */
export async function openAwsStore(account: Account, names: Names, watcher: Watcher): Promise<Store> {
  const name = nameOfStore(names);
  const settings = await account.signIn(rideOutOutages(name, watcher));
  const s3 = s3Client(settings);
  const dynamo = new DynamoDBClient(settings);
  const stores = {
    bucket: s3Bucket(s3, names.bucket),
    table: dynamoTable(dynamo, names.table),
    totals: dynamoTotals(dynamo, names.table),
  };
  const target = { stores, bucket: { s3, name: names.bucket }, storeName: name };
  return {
    ...stores,
    name,
    stack: names.stack,
    concurrency: 32,
    batch: (writes) => writes(),
    deleteRun: (run) => deleteOnAws(target, run),
    checkRightToDelete: (run, withInbox) => checkRightToDelete(target, run, withInbox),
    linkSigner: async () => (await import('./s3-link-signer.ts')).s3LinkSigner(s3, names.bucket),
    close() {},
  };
}

export async function namesOfStack(account: Account, stack: string, watcher: Watcher): Promise<Names> {
  const client = new CloudFormationClient(await account.signIn(rideOutOutages(`the stack ${stack}`, watcher)));
  const { Stacks } = await client.send(new DescribeStacksCommand({ StackName: stack }));
  const outputIfAny = (name: string): string | undefined =>
    Stacks?.[0]?.Outputs?.find(({ OutputKey }) => OutputKey === name)?.OutputValue;
  function output(name: string): string {
    const value = outputIfAny(name);
    if (value) return value;
    throw new GraderError(
      'store-unavailable',
      `The stack ${stack} has no output ${name}. Is it a boggle-grader stack that has finished deploying?`,
    );
  }
  const features = outputIfAny(stackOutputs.features)?.split(',') ?? [];
  return { bucket: output(stackOutputs.bucket), table: output(stackOutputs.table), stack: { name: stack, features } };
}
