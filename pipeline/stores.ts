import type { StudentTotals } from './inbox/student-totals.ts';
import type { LinkSigner } from './link-signer.ts';
import type { Row, Status, SubmissionId } from './row.ts';

export interface Listed {
  readonly key: string;
  readonly size: number;
  /** Opaque. Equal versions mean equal bytes. */
  readonly version: string;
}

export interface Head extends Listed {
  /** Tells two uploads of the same bytes apart. */
  readonly upload: string;
  readonly modifiedAt: number;
  /** `digestOf` the body; absent when another client stored the object. */
  readonly digest?: string;
  /** Who stored it, if not a user: the `upload` of the zip that it was unpacked from, or a marking job. */
  readonly origin?: string;
}

export interface Stored extends Head {
  /** Absent when the object is larger than the reader allowed. */
  readonly body?: Uint8Array;
}

export interface Bucket {
  head(key: string): Promise<Head | undefined>;
  get(key: string, maxBytes?: number): Promise<Stored | undefined>;
  /** Bytes `start` up to but not including `end`. Throws if the object has changed since `head`. */
  getRange(head: Head, start: number, end: number): Promise<Uint8Array>;
  /** Returns the new version. */
  put(key: string, body: Uint8Array, origin?: string): Promise<string>;
  /** Stores only if the key still holds `seen`, or still nothing, and says whether it did. */
  replace(key: string, body: Uint8Array, seen: Listed | undefined, origin?: string): Promise<boolean>;
  /** Whether a listed object is known to hold exactly these bytes. */
  holds(object: Listed, body: Uint8Array): Promise<boolean>;
  delete(key: string): Promise<void>;
  /** Removes a key, or with a final `/` all below it, old versions included. Returns how many objects there were. */
  purge(keyOrFolder: string): Promise<number>;
  /** Everything below `prefix`, in key order. */
  list(prefix: string): AsyncIterable<Listed>;
  /** The names directly below `prefix`. Those of folders end in `/`. */
  children(prefix: string): Promise<string[]>;
}

export interface RowFilter {
  readonly prefix?: string;
  readonly status?: Status;
}

export interface RowRange {
  readonly limit: number;
  /** The path to start beyond. No row need have it. */
  readonly beyond?: string;
  /** Whether to go from the last path towards the first. */
  readonly backwards?: boolean;
}

export interface Table {
  get(id: SubmissionId): Promise<Row | undefined>;
  put(row: Row): Promise<void>;
  /** Writes only if the row is still `seen`, or still absent, and says whether it did. */
  replace(row: Row, seen: Row | undefined): Promise<boolean>;
  delete(id: SubmissionId): Promise<void>;
  /** A run's rows, in path order. */
  query(run: string, filter?: RowFilter): AsyncIterable<Row>;
  /** A few of a run's rows, in the order of their paths' UTF-8 bytes. It reads no others. */
  page(run: string, range: RowRange): Promise<Row[]>;
}

/** The row of totals of each student who is marked from an inbox. No query of a run's pairs returns one. */
export interface TotalsTable {
  put(run: string, totals: StudentTotals): Promise<void>;
  delete(run: string, folder: string): Promise<void>;
  /** By folder. A damaged row is there, as undefined. */
  query(run: string): Promise<Map<string, StudentTotals | undefined>>;
}

export interface Queue {
  /** Asks for each key to be looked at, as an S3 event does. */
  send(keys: readonly string[]): Promise<void>;
}

export interface Stores {
  readonly bucket: Bucket;
  readonly table: Table;
  /** Only on AWS. */
  readonly totals?: TotalsTable;
  /** Set where nobody else can write while a job runs, so that whoever writes need not look again. */
  readonly isExclusive?: boolean;
}

/** A bucket and a table as a client sees them, on AWS or embedded. */
export interface Store extends Stores {
  /** Where it is, for messages. */
  readonly name: string;
  /** Only where it was found through a stack's outputs. */
  readonly stack?: StackFeatures;
  /** How many calls are worth making at once. */
  readonly concurrency: number;
  /** Runs many writes. The embedded store commits them together, and lets no other writer in meanwhile. */
  batch<T>(writes: () => Promise<T>): Promise<T>;
  /** Removes all of a run for good. If it is interrupted, another call finishes the work. */
  deleteRun(run: string): Promise<Deletion>;
  /** Throws if `deleteRun` would be refused once the run exists, with an inbox or without. Only on AWS. */
  checkRightToDelete?(run: string, withInbox: boolean): Promise<void>;
  /** Only on AWS. */
  linkSigner?(): Promise<LinkSigner>;
  /** Only where no Lambda does the work. */
  readonly backlog?: Backlog;
  close(): void;
}

/** As much of a store as marking needs, and as a Lambda has. */
export type MarkingStore = Pick<Store, 'bucket' | 'table' | 'concurrency' | 'batch'>;

/** What a stack says that it can do. */
export interface StackFeatures {
  readonly name: string;
  readonly features: readonly string[];
}

export interface Deletion {
  /** Whether anything of the run was there. */
  readonly found: boolean;
  /** Set when the disk was too full to shrink the store: how many bytes must be free for that. */
  readonly bytesNeeded?: number;
}

/** Whoever waits for a store's answers. */
export interface Watcher {
  /** Hears why an answer is slow to come. */
  onWait?(message: string): void;
  readonly signal?: AbortSignal;
}

export interface Backlog {
  /** How many changed keys wait to be looked at: all, or those that start with `prefix`. */
  size(prefix?: string): number;
  /** Does some of the work, and returns how many keys that took off. Zero means that none is left. */
  work(): Promise<number>;
}
