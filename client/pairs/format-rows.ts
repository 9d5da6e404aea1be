import pMap, { pMapIterable } from 'p-map';
import { readResult, type StoredResult } from '../../pipeline/grade/stored-result.ts';
import type { Row } from '../../pipeline/row.ts';
import { resultsPage } from '../../views/html/results/results-page.ts';
import type { DifferencesByPath } from '../../views/junit/rows-junit.ts';
import { info } from '../../views/notice.ts';
import { hasOutput, SCORES_ARE_THE_KEYS } from '../../views/rows/answer-key.ts';
import { rowsCsv, rowsJson, rowsJsonLines, rowsTable } from '../../views/rows/format-rows.ts';
import { pageAssets } from '../assets.ts';
import { checkChoice } from '../check-options.ts';
import { type Operation, withStore } from '../operation.ts';
import { type RowFormatOptions, rowFormats } from '../options.ts';

export async function* formatRows(
  operation: Operation,
  run: string,
  rows: readonly Row[],
  { format = 'table', partial = false }: RowFormatOptions,
): AsyncGenerator<string> {
  checkChoice('format', format, rowFormats);
  // Programs read these, so their fields stay as they are. The table and the page have labels of their own.
  const isForPrograms = format === 'json' || format === 'jsonl' || format === 'csv';
  if (isForPrograms && rows.some(hasOutput)) operation.reporter.closeWith(info(SCORES_ARE_THE_KEYS));

  if (format === 'html') yield* page(operation, run, rows);
  else if (format === 'json') yield* rowsJson(rows);
  else if (format === 'jsonl') yield* rowsJsonLines(rows);
  else if (format === 'junit') yield* junit(operation, run, rows);
  else if (format === 'csv') yield rowsCsv(rows);
  else yield rowsTable(run, rows, partial);
}

async function* page({ connection, reporter }: Operation, run: string, rows: readonly Row[]): AsyncGenerator<string> {
  const store = await connection.open(false);
  async function withResult(row: Row): Promise<{ row: Row; result?: StoredResult }> {
    reporter.signal?.throwIfAborted();
    return { row, result: await readResult(store.bucket, row) };
  }
  try {
    yield* resultsPage(run, pMapIterable(rows, withResult, { concurrency: store.concurrency }), pageAssets());
  } finally {
    store.close();
  }
}

async function* junit(operation: Operation, run: string, rows: readonly Row[]): AsyncGenerator<string> {
  const { rowsJunit } = await import('../../views/junit/rows-junit.ts');
  yield* rowsJunit(run, rows, await readDifferences(operation, rows));
}

/** Takes one request for each output that does not match. */
async function readDifferences(operation: Operation, rows: readonly Row[]): Promise<DifferencesByPath> {
  const mismatches = rows.filter((row) => hasOutput(row) && row.output !== 'match');
  if (mismatches.length === 0) return new Map();
  return withStore(operation, { catchUp: false }, async ({ store, reporter }) => {
    const found = await pMap(
      mismatches,
      async (row) => [row.path, (await readResult(store.bucket, row))?.output?.differences ?? []] as const,
      { concurrency: store.concurrency, signal: reporter.signal },
    );
    return new Map(found);
  });
}
