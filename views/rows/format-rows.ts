import { pMapIterable } from 'p-map';
import { type Printable, print } from '../../cli/print.ts';
import { pageAssets } from '../../client/assets.ts';
import { readResult } from '../../client/pairs/read-result.ts';
import { visible } from '../../engine/wording.ts';
import { type Row, statuses } from '../../pipeline/row.ts';
import type { Store } from '../../stores/store.ts';
import { formatCsv } from '../csv.ts';
import { type Field, formatTable } from '../table.ts';
import { summarise } from './summarise.ts';

export const rowFormats = ['table', 'json', 'csv', 'html'] as const;

export interface RowOutput {
  readonly format: (typeof rowFormats)[number];
  readonly out?: string;
  /** Set when a filter left some of the run's rows out. */
  readonly partial?: boolean;
}

export async function printRows(
  store: Store,
  run: string,
  rows: readonly Row[],
  { format, out, partial }: RowOutput,
): Promise<void> {
  const formats = {
    table: () => [table(rows), '\n', summary(partial ? `These rows of run ${run}` : `Run ${run}`, rows)],
    json: () => json(rows),
    csv: () => csv(rows),
    async html() {
      const { resultsPage } = await import('../html/results/results-page.ts');
      const withResult = async (row: Row) => ({ row, result: await readResult(store.bucket, row) });
      return resultsPage(run, pMapIterable(rows, withResult, { concurrency: store.concurrency }), pageAssets());
    },
  } satisfies Record<RowOutput['format'], () => Printable | Promise<Printable>>;
  await print(await formats[format](), out);
}

// A row that is not graded has no score, and a 0 would be averaged with the real ones.
const totalsOf = (row: Row): Field[] =>
  row.status === 'graded' ? [row.score, row.valid, row.invalid] : [undefined, undefined, undefined];

function table(rows: readonly Row[]): string {
  const percent = (share?: number): Field => (share === undefined ? undefined : `${(100 * share).toFixed(1)}%`);
  return formatTable(
    ['PATH', 'STATUS', 'SCORE', 'VALID', 'INVALID', 'BEST', 'SHARE', 'OUTPUT', 'WARNINGS', 'MESSAGE'],
    rows.map((row) => [
      ...[row.path, row.status, ...totalsOf(row), row.bestScore, percent(row.share)],
      ...[row.output, row.warnings || undefined, row.message],
    ]),
  );
}

const csv = (rows: readonly Row[]): string =>
  formatCsv(
    [
      'run',
      'path',
      'status',
      'score',
      'valid',
      'invalid',
      'warnings',
      'message',
      'bestScore',
      'share',
      'output',
      'updatedAt',
    ],
    rows.map((row) => [
      ...[row.run, row.path, row.status, ...totalsOf(row), row.warnings, row.message],
      ...[row.bestScore, row.share, row.output, row.updatedAt],
    ]),
  );

/** A row a line, with its fields in one order whichever store it came from. */
function* json(rows: readonly Row[]): Generator<string> {
  const sorted = <T extends object>(fields: T): T =>
    Object.fromEntries(Object.entries(fields).sort(([a], [b]) => (a < b ? -1 : 1))) as T;
  yield '[';
  for (const [index, { run, path, status, score, valid, invalid, ...rest }] of rows.entries()) {
    yield `${index > 0 ? ',' : ''}\n  ${JSON.stringify({ run, path, status, score, valid, invalid, ...sorted(rest) })}`;
  }
  yield rows.length > 0 ? '\n]\n' : ']\n';
}

function summary(title: string, rows: readonly Row[]): string {
  const { counts, scores, reasons } = summarise(rows);
  const byStatus = statuses.filter((status) => counts[status] > 0).map((status) => `${counts[status]} ${status}`);
  const lines = [`${visible(title)}: ${byStatus.join(', ') || 'none'}.`];
  if (scores) {
    const { mean, median, min, max } = scores;
    lines.push(`Scores: mean ${Number(mean.toFixed(2))}, median ${median}, range ${min} to ${max}.`);
  }
  if (reasons.length > 0)
    lines.push(`Invalid words: ${reasons.map((each) => `${each.count} ${each.reason}`).join(', ')}.`);
  return `${lines.join('\n')}\n`;
}
