import { byPath, type Row, statuses } from '../../pipeline/row.ts';
import { warning } from '../../views/notice.ts';
import { hasOutput } from '../../views/rows/answer-key.ts';
import { checkChoice, checkTexts } from '../check-options.ts';
import { type Operation, withStore } from '../operation.ts';
import type { ResultsOptions } from '../options.ts';
import { requireRun } from '../runs.ts';

export function readRows(operation: Operation, run: string, { status, prefix, top }: ResultsOptions): Promise<Row[]> {
  checkTexts({ run });
  checkChoice('status', status, statuses);
  return withStore(operation, {}, async ({ store, reporter }) => {
    const rows = [...(await byPath(store.table.query(run, { status, prefix }))).values()];
    if (rows.length === 0) await requireRun(store, run);
    if (top === undefined) return rows;
    if (rows.some(hasOutput))
      reporter.closeWith(warning("--top ranks by the answer key's score, not by how programs did."));
    const graded = rows.filter((row) => row.status === 'graded');
    return graded.sort((a, b) => b.score - a.score).slice(0, top);
  });
}
