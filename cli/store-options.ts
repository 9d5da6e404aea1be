import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Client } from '../client/client.ts';
import type { StoreLocation } from '../client/connection.ts';
import { openClient } from '../client/open-client.ts';
import { STACK_TIMEOUT_SECONDS } from '../client/uploading/wait-for-rows.ts';
import { wholeNumber } from './options.ts';
import { Terminal } from './terminal.ts';

function notEmpty(value: string): string {
  if (value === '') throw new InvalidArgumentError('It is empty.');
  return value;
}

const option = (flags: string, description: string, conflicts: string[] = []): Option =>
  new Option(flags, description).argParser(notEmpty).conflicts(conflicts).helpGroup('Store:');

export function addStackOptions(command: Command): Command {
  return command
    .addOption(option('--stack <name>', 'use this deployed stack', ['bucket', 'table', 'data']))
    .addOption(option('--bucket <name>', 'use this S3 bucket, with --table', ['data']))
    .addOption(option('--table <name>', 'use this DynamoDB table, with --bucket', ['data']));
}

export function addStoreOptions(command: Command): Command {
  return addStackOptions(command).addOption(
    option('--data <dir>', "the embedded store's folder (default: $BOGGLE_GRADER_DATA or ./.boggle-grader)"),
  );
}

export const timeoutOption = (): Option =>
  new Option(
    '--timeout <seconds>',
    `stop waiting after this long with no new result (default: ${STACK_TIMEOUT_SECONDS} on a stack)`,
  ).argParser(wholeNumber(1));

export async function withClient(location: StoreLocation, use: (client: Client) => Promise<unknown>): Promise<void> {
  // Opening a stack may have to say that it is waiting for AWS.
  const client = await openClient(location, new Terminal().reporting);
  try {
    await use(client);
  } finally {
    await client.close();
  }
}
