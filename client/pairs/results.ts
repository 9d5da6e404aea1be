import { inAList, type Row, statuses } from '../../pipeline/row.ts';
import type { Store } from '../../pipeline/stores.ts';
import { warning } from '../../views/notice.ts';
import { hasOutput } from '../../views/rows/answer-key.ts';
import { checkChoice, checkTexts } from '../check-options.ts';
import { asGraderError } from '../connection.ts';
import { type Operation, type Session, withStore } from '../operation.ts';
import type { ResultsOptions } from '../options.ts';
import { requireRun } from '../runs.ts';
import { lacks } from '../uploading/stack-features.ts';
import { lookAtRun, whatIsUnfinished } from './run-state.ts';
import { isToWait, waitForEnd } from './wait-for-end.ts';

export function readRows(operation: Operation, run: string, options: ResultsOptions): Promise<Row[]> {
  const { status, top } = options;
  checkTexts({ run });
  checkChoice('status', status, statuses);
  // A store that is not there yet would stay empty however long this waited.
  return withStore(operation, { create: isToWait(options) }, async (session) => {
    const { store, reporter } = session;
    const rows = await rowsOf(session, run, options);
    if (rows.length === 0) await requireRun(store, run);
    if (top === undefined) return rows;
    if (rows.some(hasOutput))
      reporter.closeWith(warning("--top ranks by the answer key's score, not by how programs did."));
    const graded = rows.filter((row) => row.status === 'graded');
    return graded.sort((a, b) => b.score - a.score).slice(0, top);
  });
}

async function rowsOf(session: Session, run: string, options: ResultsOptions): Promise<Row[]> {
  const { store, reporter } = session;
  const { status, prefix = '' } = options;
  if (isToWait(options)) {
    const { rows } = await waitForEnd(session, run, options);
    return rows.filter((row) => row.path.startsWith(prefix) && (status === undefined || row.status === status));
  }
  const rows = await inAList(store.table.query(run, { status, prefix }));
  // A filter is how to look at part of a very large run, so it must not list the whole of it.
  if (status !== undefined || prefix !== '') return rows;
  const unfinished = await unfinishedWork(store, run, rows);
  if (unfinished.length > 0) {
    reporter.closeWith(warning([`The run "${run}" has not ended. --wait waits for it.`, ...unfinished].join('\n')));
  }
  return rows;
}

async function unfinishedWork(store: Store, run: string, rows: readonly Row[]): Promise<string[]> {
  if (lacks(store, 'summaries')) return [];
  try {
    return whatIsUnfinished(await lookAtRun(store, run, rows));
  } catch (error) {
    // The readers of an earlier release's stack may not read a manifest, and --bucket cannot tell which release it is.
    if (asGraderError(error, store.name).code === 'access-denied') return [];
    throw error;
  }
}
