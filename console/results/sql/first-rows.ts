import type { QueryAnswer, QueryValue } from '../../../client/index.ts';
import { clipped } from '../../../views/html/clipped.ts';

export interface Question {
  readonly sql: string;
  /** The one run to read. Absent for every run. */
  readonly run?: string;
}

/** As much of an answer as a page can show. */
export interface FirstRows {
  readonly columns: readonly string[];
  readonly rows: readonly (readonly QueryValue[])[];
  readonly hasMoreRows: boolean;
  readonly hasLongerText: boolean;
}

const MOST_ROWS = 500;
const MOST_CELLS = 20_000;
export const LONGEST_TEXT = 500;

const isLong = (value: QueryValue): value is string => typeof value === 'string' && value.length > LONGEST_TEXT;

export async function firstRows({ columns, pages }: QueryAnswer): Promise<FirstRows> {
  const most = Math.min(MOST_ROWS, Math.floor(MOST_CELLS / columns.length));
  const read: (readonly QueryValue[])[] = [];
  for await (const page of pages) {
    read.push(...page);
    if (read.length > most) break;
  }
  const rows = read.slice(0, most);
  return {
    columns,
    rows: rows.map((row) => row.map((value) => (isLong(value) ? clipped(value, LONGEST_TEXT) : value))),
    hasMoreRows: read.length > most,
    hasLongerText: rows.some((row) => row.some(isLong)),
  };
}
