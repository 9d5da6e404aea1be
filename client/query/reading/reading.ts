import { GraderError } from '../../../engine/grader-error.ts';
import type { Session } from '../../operation.ts';
import type { Table } from '../tables/table.ts';
import type { LocalCopy } from './local-copy.ts';

/** Where the tables' rows go: into SQLite for a query, or into files for an export. */
export interface Destination {
  /** Whether the table is needed, or this column of it. */
  wants(table: Table, column?: string): boolean;
  /** Ignores a table that is not wanted. */
  add<Item>(table: Table<Item>, items: readonly Item[]): Promise<void>;
}

/** What the reading of every run shares. */
export interface Reading extends Session {
  readonly copy: LocalCopy;
  readonly destination: Destination;
  /** Notes what the tables lack, and why. */
  leaveOut(message: string): void;
}

/** Whether one stored file is to blame, so that the others can still be read. */
export const isFaultOfAFile = (error: unknown): error is GraderError =>
  error instanceof GraderError && ['damaged', 'newer-version', 'conflict'].includes(error.code);
