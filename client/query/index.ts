// What boggle-grader/client exports for SQL.
export type { QueryMethods } from './query-methods.ts';
