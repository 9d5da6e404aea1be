import { plural } from '../../engine/wording.ts';
import { jobsOfRun } from '../../pipeline/grade/regrade.ts';
import { zipRowId } from '../../pipeline/keys.ts';
import { byPath, type Row, statuses } from '../../pipeline/row.ts';
import { info } from '../../views/notice.ts';
import { checkChoice, checkTexts } from '../check-options.ts';
import { type Operation, withStore } from '../operation.ts';
import type { RegradeOptions } from '../options.ts';
import { requireRun } from '../runs.ts';
import { askToRegrade, waitForRegrade } from '../uploading/ask-to-regrade.ts';
import { notGraded } from './not-graded.ts';

export function regrade(operation: Operation, run: string, options: RegradeOptions): Promise<Row[]> {
  const { status, wait = true, timeout } = options;
  checkTexts({ run });
  checkChoice('status', status, statuses);
  return withStore(operation, {}, async (session) => {
    const { store, reporter } = session;
    const before = await byPath(store.table.query(run, { status }));
    const paths = new Set(before.keys());
    if (status === undefined) {
      // The table may lack a row.
      for await (const job of jobsOfRun(store.bucket, run)) {
        const mayHaveNoRow = job.kind === 'stray' && job.onlyIfACourse;
        if (job.id.run === run && !mayHaveNoRow) paths.add(job.id.path);
      }
    }
    if (paths.size === 0) await requireRun(store, run);

    // The zip has no row if its event was lost, and looking at one that is absent or unpacked does nothing.
    await askToRegrade(store, run, status === undefined ? new Set([...paths, zipRowId(run).path]) : paths);
    reporter.tell(info(`Regrading ${plural(paths.size, 'submission')} of run ${run}.`));
    if (!wait) return [];

    const all = await waitForRegrade(session, run, paths, before, timeout);
    const rows = status === undefined ? all : all.filter((row) => paths.has(row.path));
    reporter.closeWith(...notGraded(rows));
    return rows;
  });
}
