// SQLite makes its own index for a join, but not for a subquery that is run once per row. Without one, NOT EXISTS
// over 10,000 pairs takes minutes.
import { QUESTION } from './question.ts';
import { SCRATCH, type Scratch } from './scratch.ts';

/** The columns that tables are matched by. `run` has too few values to help. */
const KEYS = ['path', 'student', 'word', 'case_name'];

function hasCorrelatedSubquery({ connection }: Scratch): boolean {
  const steps = connection.prepare(`EXPLAIN QUERY PLAN SELECT * FROM ${QUESTION}`).all() as { detail: string }[];
  return steps.some(({ detail }) => detail.startsWith('CORRELATED'));
}

/** Call it once the tables are filled. */
export function addIndexes(scratch: Scratch, sql: string): void {
  if (!hasCorrelatedSubquery(scratch)) return;
  const keys = KEYS.filter((key) => new RegExp(`\\b${key}\\b`, 'i').test(sql));
  for (const table of scratch.tables) {
    for (const { name } of table.columns.filter((column) => keys.includes(column.name))) {
      scratch.connection.exec(`CREATE INDEX ${SCRATCH}.${table.name}_by_${name} ON ${table.name} (${name})`);
    }
  }
  scratch.connection.exec(`ANALYZE ${SCRATCH}`);
}
