import { GraderError } from '../../engine/grader-error.ts';
import { inAList } from '../../pipeline/row.ts';
import { type RunSummary, runSummaryOf } from '../../pipeline/summary/run-summary.ts';
import { checkTexts } from '../check-options.ts';
import { type Operation, withStore } from '../operation.ts';
import type { ResultsOptions } from '../options.ts';
import { requireRun } from '../runs.ts';
import { refuseWithoutSummaries } from '../uploading/stack-features.ts';
import { lookAtRun, whatIsMissing } from './run-state.ts';
import { isToWait, waitForEnd } from './wait-for-end.ts';

/** The summary of a run that has ended. One that a later change has outdated is never returned. */
export function readSummary(operation: Operation, run: string, options: ResultsOptions): Promise<RunSummary> {
  checkTexts({ run });
  const waits = isToWait(options);
  return withStore(operation, { create: waits }, async (session) => {
    const { store } = session;
    refuseWithoutSummaries(store);
    if (!waits) await requireRun(store, run);
    const state = waits
      ? await waitForEnd(session, run, options)
      : await lookAtRun(store, run, await inAList(store.table.query(run)));
    if (state.summary) return state.summary;

    const missing = state.manifestFault === undefined ? whatIsMissing(state) : [state.manifestFault];
    if (!state.hasKnownEnd && !waits)
      missing.push('It has no manifest.json to say how many pairs it has. Give --expect N.');
    if (missing.length > 0)
      throw new GraderError('not-graded', [`The run "${run}" has not ended.`, ...missing].join('\n'));
    // The run ended by the caller's own count, so the pipeline has stored none.
    return runSummaryOf(run, state.progress);
  });
}
