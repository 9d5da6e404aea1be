import type { QueryAnswer, QueryRow } from '../../views/query/answer.ts';
import type { QueryTable } from '../../views/query/format-schema.ts';
import type { Perform } from '../operation.ts';
import type { Reporting } from '../reporter.ts';
import type { QueryOptions } from './query-options.ts';

/** The client's methods for SQL. */
export interface QueryMethods {
  /** The answer to one SELECT over every run: an object for each row. */
  query(sql: string, options?: QueryOptions): Promise<QueryRow[]>;
  /** The same, for an answer too large to hold. It can be read only until `read` has finished. */
  streamQuery<T>(sql: string, read: (answer: QueryAnswer) => Promise<T>, options?: QueryOptions): Promise<T>;
  /** The tables and their columns. It opens no store. */
  querySchema(options?: Reporting): Promise<QueryTable[]>;
  /** Writes each table as `<folder>/<table>.jsonl`, and returns how many rows each has. */
  exportTables(folder: string, options?: QueryOptions): Promise<Record<string, number>>;
}

/** The code behind them is loaded only when it is used. */
export function queryMethods(perform: Perform): QueryMethods {
  return {
    query: (sql, options = {}) =>
      perform(options, async (operation) => (await import('./query.ts')).query(operation, sql, options)),
    streamQuery: (sql, read, options = {}) =>
      perform(options, async (operation) => (await import('./query.ts')).streamQuery(operation, sql, read, options)),
    querySchema: (options = {}) => perform(options, async () => (await import('./tables/all-tables.ts')).querySchema()),
    exportTables: (folder, options = {}) =>
      perform(options, async (operation) => (await import('./export.ts')).exportTables(operation, folder, options)),
  };
}
