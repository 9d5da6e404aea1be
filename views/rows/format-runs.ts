import { type Status, statuses } from '../../pipeline/row.ts';
import { indentedJson } from '../columns.ts';
import { formatCsv } from '../csv.ts';
import { jsonLines } from '../json-lines.ts';
import { formatTable } from '../table.ts';

/** How many rows of each status a run has. */
export type RunCounts = { readonly run: string } & Readonly<Record<Status, number>>;

export function formatRuns(runs: readonly RunCounts[], format: 'table' | 'json' | 'jsonl' | 'csv'): string {
  if (format === 'json') return indentedJson(runs);
  if (format === 'jsonl') return jsonLines(runs);
  const header = ['run', ...statuses] as const;
  const cells = runs.map((counts) => header.map((name) => counts[name]));
  if (format === 'csv') return formatCsv(header, cells);
  const titles = header.map((name) => name.toUpperCase());
  return formatTable(titles, cells);
}
