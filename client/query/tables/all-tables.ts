// The names of the tables and their columns are a contract: add to them, and change none.
import type { QueryTable } from '../../../views/query/format-schema.ts';
import { diagnoses, hints, reviews, similarities, skills, students, trials, violations } from './mark-tables.ts';
import { submissions, words } from './pair-tables.ts';
import type { Table } from './table.ts';

export const pairTables: readonly Table[] = [submissions, words];

export const markTables: readonly Table[] = [
  students,
  trials,
  skills,
  diagnoses,
  hints,
  violations,
  reviews,
  similarities,
];

export const allTables: readonly Table[] = [...pairTables, ...markTables];

export function querySchema(): QueryTable[] {
  return allTables.map((table) => ({
    name: table.name,
    meaning: table.meaning,
    columns: table.columns.map(({ name, type, meaning }) => ({ name, type, meaning })),
  }));
}
