import { indentedJson } from '../columns.ts';
import { formatCsv } from '../csv.ts';
import { formatTable } from '../table.ts';
import type { QueryFormat } from './format-answer.ts';

/** One of the tables that a query can read. */
export interface QueryTable {
  readonly name: string;
  readonly meaning: string;
  readonly columns: readonly { readonly name: string; readonly type: string; readonly meaning: string }[];
}

const HEADER = ['column', 'type', 'meaning'];

const linesOf = ({ columns }: QueryTable): string[][] =>
  columns.map(({ name, type, meaning }) => [name, type, meaning]);

export function formatSchema(tables: readonly QueryTable[], format: QueryFormat): string {
  if (format === 'json') return indentedJson(tables);
  if (format === 'csv') {
    const lines = tables.flatMap((table) => linesOf(table).map((line) => [table.name, ...line]));
    return formatCsv(['table', ...HEADER], lines);
  }
  return tables.map(tableText).join('\n');
}

function tableText(table: QueryTable): string {
  const columns = formatTable(HEADER, linesOf(table)).replace(/^.*\n/, '');
  return `${table.name}: ${table.meaning}\n${columns.replace(/^(?=.)/gm, '  ')}`;
}
