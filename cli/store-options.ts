import { type Command, InvalidArgumentError, Option } from 'commander';
import { GraderError } from '../engine/grader-error.ts';
import { isSegment } from '../pipeline/keys.ts';
import type { Store } from '../stores/store.ts';
import { warn } from './print.ts';
import { showProgress } from './progress.ts';

export interface StoreOptions {
  readonly stack?: string;
  readonly bucket?: string;
  readonly table?: string;
  readonly data?: string;
}

// An empty `--stack "$UNSET"` must not quietly mean the embedded store.
function notEmpty(value: string): string {
  if (value === '') throw new InvalidArgumentError('It is empty.');
  return value;
}

export function addStoreOptions(command: Command): Command {
  const option = (flags: string, description: string, conflicts: string[] = []): Option =>
    new Option(flags, description).argParser(notEmpty).conflicts(conflicts).helpGroup('Store:');
  return command
    .addOption(option('--stack <name>', 'use this deployed stack', ['bucket', 'table', 'data']))
    .addOption(option('--bucket <name>', 'use this S3 bucket, with --table', ['data']))
    .addOption(option('--table <name>', 'use this DynamoDB table, with --bucket', ['data']))
    .addOption(
      option('--data <dir>', "the embedded store's folder (default: $BOGGLE_GRADER_DATA or ./.boggle-grader)"),
    );
}

/** The name of a run that is about to be written to. */
export function runName(name: string): string {
  if (isSegment(name) && Buffer.byteLength(name) <= 255) return name;
  throw new GraderError('usage', `"${name}" cannot name a run. Give --run a name of up to 255 bytes, with no "/".`);
}

/**
 * Opens the store, finishes any work that an earlier command left, and closes it afterwards.
 * A command that only reads passes `create: false`, so as to leave no empty store behind.
 */
export async function withStore<T>(
  options: StoreOptions,
  use: (store: Store) => Promise<T>,
  { create = true, finish = true } = {},
): Promise<T> {
  if ((options.bucket === undefined) !== (options.table === undefined)) {
    throw new GraderError('usage', '--bucket and --table go together.');
  }
  let store: Store | undefined;
  try {
    store = await open(options, create);
    if (finish) await finishBacklog(store).catch(carryOn);
    return await use(store);
  } catch (error) {
    throw explained(error, store?.name ?? `the stack ${options.stack}`);
  } finally {
    store?.close();
  }
}

/** On a full disk, what is stored can still be read, and deleted. */
function carryOn(error: Error): void {
  warn(`warning: Some stored files are not graded yet, so results may be out of date. ${error.message}`);
  process.exitCode = 1;
}

export async function finishBacklog({ backlog }: Store): Promise<void> {
  if (!backlog) return;
  const progress = showProgress('Grading files', backlog.size());
  for (let done = await backlog.work(); done > 0; done = await backlog.work()) progress.advance(done);
  progress.end();
}

async function open({ stack, bucket, table, data }: StoreOptions, create: boolean): Promise<Store> {
  if (stack === undefined && bucket === undefined) {
    const { openEmbeddedStore } = await import('../stores/embedded/embedded-store.ts').catch((error: Error) => {
      const binary = /Cannot find module '(@libsql\/[\w-]+)'/.exec(error.message)?.[1];
      throw binary
        ? new GraderError('bad-input', `The embedded store needs ${binary}. Install again, without --omit=optional.`)
        : error;
    });
    return openEmbeddedStore(data ?? (process.env.BOGGLE_GRADER_DATA || '.boggle-grader'), create);
  }
  // The bundled SDK supports Node 20, whatever later releases will.
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= 'true';
  const { namesOfStack, openAwsStore } = await import('../stores/aws/aws-store.ts');
  return openAwsStore(bucket && table ? { bucket, table } : await namesOfStack(stack ?? ''));
}

/** The SDK's errors seldom say what to do. */
function explained(error: unknown, where: string): unknown {
  if (!(error instanceof Error) || error instanceof GraderError) return error;
  const say = (advice: string): GraderError => new GraderError('bad-input', `Cannot use ${where}: ${advice}`);
  if (error.message === 'Region is missing') return say('no AWS region is set. Set AWS_REGION, or AWS_PROFILE.');
  if (/CredentialsProviderError|ExpiredToken|TokenProviderError/.test(error.name)) {
    return say(`${error.message}. Sign in (aws sso login), or set AWS_PROFILE.`);
  }
  if (!('$metadata' in error)) return error;
  const status = (error.$metadata as { httpStatusCode?: number }).httpStatusCode;
  if (status === 403 || /AccessDenied/.test(error.name)) {
    return say(`access was denied (${error.message}). Check who you are signed in as, and which policy you hold.`);
  }
  if (error.name === 'ResourceNotFoundException') return say('there is no such table in this account and region.');
  if (status !== undefined && status < 500) return say(`${error.message}. Check the name, the account and the region.`);
  return say(`no answer (${error.message || error.name}). Nothing is lost: run the same command again.`);
}
