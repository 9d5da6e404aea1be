import { plural } from '../../engine/wording.ts';
import { zipRowId } from '../../pipeline/keys.ts';
import { listRunFiles } from '../../pipeline/list-files.ts';
import { byPath, type Row, statuses } from '../../pipeline/row.ts';
import { expectedRows } from '../../pipeline/summary/expected-rows.ts';
import { aboutTo } from '../../views/notice.ts';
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
    // These may have no row afterwards either, so they are looked at and not waited for. The zip has none if its event
    // was lost, and looking at one that is absent or unpacked does nothing.
    let withoutRows: string[] = [];
    if (status === undefined) {
      // The table may lack a row.
      const expected = expectedRows(run, await listRunFiles(store.bucket, run));
      for (const path of [...expected.submissions.keys(), ...expected.strays.keys()]) paths.add(path);
      withoutRows = [zipRowId(run).path, ...expected.possibleStrays.keys()];
    }
    if (paths.size === 0) await requireRun(store, run);

    await askToRegrade(store, run, new Set([...paths, ...withoutRows]));
    reporter.tell(aboutTo(`Regrading ${plural(paths.size, 'submission')} of run ${run}.`));
    if (!wait) return [];

    const all = await waitForRegrade(session, run, paths, before, timeout);
    const rows = status === undefined ? all : all.filter((row) => paths.has(row.path));
    reporter.closeWith(...notGraded(rows));
    return rows;
  });
}
