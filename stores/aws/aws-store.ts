import { CloudFormationClient, DescribeStacksCommand } from '@aws-sdk/client-cloudformation';
import { GraderError } from '../../engine/grader-error.ts';
import { stackOutputs } from '../../pipeline/settings.ts';
import type { Store } from '../../pipeline/stores.ts';
import { clientSettings, dynamoClient, s3Client } from './clients.ts';
import { dynamoTable } from './dynamo-table.ts';
import { s3Bucket } from './s3-bucket.ts';

export interface Names {
  readonly bucket: string;
  readonly table: string;
}

// A laptop's connection may drop for a while.
const ATTEMPTS = 8;

export function openAwsStore({ bucket, table }: Names): Store {
  const s3 = s3Client(ATTEMPTS);
  const dynamo = dynamoClient(ATTEMPTS);
  return {
    name: `the bucket ${bucket} and table ${table}`,
    bucket: s3Bucket(s3, bucket),
    table: dynamoTable(dynamo, table),
    concurrency: 32,
    batch: (writes) => writes(),
    close() {
      s3.destroy();
      dynamo.destroy();
    },
  };
}

export async function namesOfStack(stack: string): Promise<Names> {
  const client = new CloudFormationClient(clientSettings(ATTEMPTS));
  const { Stacks } = await client.send(new DescribeStacksCommand({ StackName: stack })).finally(() => client.destroy());
  function output(name: string): string {
    const value = Stacks?.[0]?.Outputs?.find(({ OutputKey }) => OutputKey === name)?.OutputValue;
    if (value) return value;
    throw new GraderError(
      'store-unavailable',
      `The stack ${stack} has no output ${name}. Is it a boggle-grader stack that has finished deploying?`,
    );
  }
  return { bucket: output(stackOutputs.bucket), table: output(stackOutputs.table) };
}
