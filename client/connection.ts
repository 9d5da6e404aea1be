import { GraderError, messageOf } from '../engine/grader-error.ts';
import type { Store, Watcher } from '../pipeline/stores.ts';
import type { Names } from '../stores/aws/aws-store.ts';
import { explainAwsError } from '../stores/aws/explain-error.ts';

/** Where results are kept. Give `data`, or `stack`, or `bucket` with `table`. */
export interface StoreLocation {
  /**
   * The embedded store's folder. It is made when something is first stored.
   * @default $BOGGLE_GRADER_DATA, or ./.boggle-grader
   */
  readonly data?: string;
  /** A deployed stack, whose outputs name the bucket and the table. */
  readonly stack?: string;
  readonly bucket?: string;
  readonly table?: string;
}

export interface Connection {
  /** Where the store is, for messages. */
  readonly name: string;
  /** The embedded store's folder. A stack has none. */
  readonly folder?: string;
  /** The store, for one operation to use and close. Without `create`, a missing store reads as empty and is not made. */
  open(create: boolean, watcher?: Watcher): Promise<Store>;
  close(): void;
}

// Each kind of store is loaded only when it is used: the one is large, and the other is native code.

export async function connect(location: StoreLocation, watcher: Watcher = {}): Promise<Connection> {
  checkLocation(location);
  const { data, stack, bucket, table } = location;
  if (bucket !== undefined && table !== undefined) return onAws({ bucket, table }, watcher);
  if (stack !== undefined) return onAws(stack, watcher);
  return embedded(data ?? (process.env.BOGGLE_GRADER_DATA || '.boggle-grader'));
}

function checkLocation(location: StoreLocation): void {
  if (typeof location !== 'object' || location === null) {
    throw new GraderError('usage', 'Give the store as { data }, { stack } or { bucket, table }.');
  }
  const { data, stack, bucket, table } = location;
  // An empty `--stack "$UNSET"` must not quietly mean the embedded store.
  for (const [name, value] of Object.entries({ data, stack, bucket, table })) {
    if (value === '') throw new GraderError('usage', `--${name} is empty.`);
  }
  if ((bucket === undefined) !== (table === undefined))
    throw new GraderError('usage', '--bucket and --table go together.');
  if ([data, stack, bucket].filter((value) => value !== undefined).length > 1) {
    throw new GraderError('usage', 'Give only one of --data, --stack and --bucket.');
  }
}

async function embedded(folder: string): Promise<Connection> {
  const { openEmbeddedStore } = await import('../stores/embedded/embedded-store.ts');
  return { name: folder, folder, open: (create, watcher) => openEmbeddedStore(folder, create, watcher), close() {} };
}

async function onAws(where: string | Names, watcher: Watcher): Promise<Connection> {
  // The bundled SDK supports Node 20, whatever later releases will.
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= 'true';
  const { nameOfStore, namesOfStack, openAccount, openAwsStore } = await import('../stores/aws/aws-store.ts');
  const account = openAccount();
  try {
    const names = typeof where === 'string' ? await namesOfStack(account, where, watcher) : where;
    return {
      name: nameOfStore(names),
      open: (_create, ownWatcher = {}) => openAwsStore(account, names, ownWatcher),
      close: account.close,
    };
  } catch (error) {
    account.close();
    throw asGraderError(error, `the stack ${where}`);
  }
}

/** Whatever went wrong in using the store called `where`, as the one kind of error that callers see. */
export function asGraderError(error: unknown, where: string): GraderError {
  if (error instanceof GraderError) return error;
  return explainAwsError(error, where) ?? new GraderError('internal', messageOf(error), { cause: error });
}
