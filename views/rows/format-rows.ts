import { visible } from '../../engine/wording.ts';
import { type Row, statuses } from '../../pipeline/row.ts';
import { summarise } from '../../pipeline/summary/summarise.ts';
import { type Columns, csvOf, tableOf } from '../columns.ts';
import type { Field } from '../table.ts';
import { hasOutput, SCORES_ARE_THE_KEYS } from './answer-key.ts';

/** A row that is not graded has no totals, and a 0 would be averaged with the real ones. */
function total(name: 'score' | 'valid' | 'invalid'): (row: Row) => Field {
  return (row) => (row.status === 'graded' ? row[name] : undefined);
}

const lastColumns: Columns<Row> = {
  BEST: (row) => row.bestScore,
  SHARE: (row) => (row.share === undefined ? undefined : `${(100 * row.share).toFixed(1)}%`),
  WARNINGS: (row) => row.warnings || undefined,
  MESSAGE: (row) => row.message,
};

const tableColumns: Columns<Row> = {
  PATH: (row) => row.path,
  STATUS: (row) => row.status,
  SCORE: total('score'),
  VALID: total('valid'),
  INVALID: total('invalid'),
  ...lastColumns,
};

/** For rows that compare a program's output. How the program did comes first. */
const outputTableColumns: Columns<Row> = {
  PATH: (row) => row.path,
  STATUS: (row) => row.status,
  OUTPUT: (row) => row.output,
  'KEY SCORE': total('score'),
  'KEY VALID': total('valid'),
  'KEY INVALID': total('invalid'),
  ...lastColumns,
};

const csvColumns: Columns<Row> = {
  run: (row) => row.run,
  path: (row) => row.path,
  status: (row) => row.status,
  score: total('score'),
  valid: total('valid'),
  invalid: total('invalid'),
  warnings: (row) => row.warnings,
  message: (row) => row.message,
  bestScore: (row) => row.bestScore,
  share: (row) => row.share,
  output: (row) => row.output,
  updatedAt: (row) => row.updatedAt,
};

/** The table, then its summary. `partial` says that a filter left some of the run's rows out. */
export function rowsTable(run: string, rows: readonly Row[], partial: boolean): string {
  const title = partial ? `These rows of run ${run}` : `Run ${run}`;
  const columns = rows.some(hasOutput) ? outputTableColumns : tableColumns;
  return `${tableOf(columns, rows)}\n${summaryText(title, rows)}`;
}

export const rowsCsv = (rows: readonly Row[]): string => csvOf(csvColumns, rows);

/** A row's fields are in the same order whichever store it came from. */
function rowJson({ run, path, status, score, valid, invalid, ...rest }: Row): string {
  const byName = Object.fromEntries(Object.entries(rest).sort(([a], [b]) => (a < b ? -1 : 1)));
  return JSON.stringify({ run, path, status, score, valid, invalid, ...byName });
}

/** An array, with one row per line. */
export function* rowsJson(rows: readonly Row[]): Generator<string> {
  yield '[';
  for (const [index, row] of rows.entries()) {
    const separator = index > 0 ? ',' : '';
    yield `${separator}\n  ${rowJson(row)}`;
  }
  yield rows.length > 0 ? '\n]\n' : ']\n';
}

export function* rowsJsonLines(rows: readonly Row[]): Generator<string> {
  for (const row of rows) yield `${rowJson(row)}\n`;
}

function summaryText(title: string, rows: readonly Row[]): string {
  const { counts, outcomes, scores, reasons } = summarise(rows);
  const byStatus = statuses.filter((status) => counts[status] > 0).map((status) => `${counts[status]} ${status}`);
  const lines = [`${visible(title)}: ${byStatus.join(', ') || 'none'}.`];
  const isKey = outcomes.length > 0;
  if (isKey) lines.push(`Outputs: ${outcomes.map(({ count, outcome }) => `${count} ${outcome}`).join(', ')}.`);
  if (scores) {
    const { mean, median, min, max } = scores;
    const heading = isKey ? "The answer key's scores" : 'Scores';
    lines.push(`${heading}: mean ${Number(mean.toFixed(2))}, median ${median}, range ${min} to ${max}.`);
  }
  if (reasons.length > 0) {
    const heading = isKey ? "The answer key's invalid words" : 'Invalid words';
    lines.push(`${heading}: ${reasons.map(({ count, reason }) => `${count} ${reason}`).join(', ')}.`);
  }
  if (isKey) lines.push(SCORES_ARE_THE_KEYS);
  return `${lines.join('\n')}\n`;
}
