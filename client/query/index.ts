// What boggle-grader/client exports for SQL.
export type { QueryAnswer, QueryRow, QueryValue } from '../../views/query/answer.ts';
export type { QueryTable } from '../../views/query/format-schema.ts';
export type { QueryMethods } from './query-methods.ts';
export type { QueryOptions } from './query-options.ts';
