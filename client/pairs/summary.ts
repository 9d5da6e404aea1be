import { GraderError } from '../../engine/grader-error.ts';
import { isMarkedRun } from '../../pipeline/mark/stored/records.ts';
import { inAList } from '../../pipeline/row.ts';
import { type RunSummary, runSummaryOf } from '../../pipeline/summary/run-summary.ts';
import { checkTexts } from '../check-options.ts';
import { type Operation, withStore } from '../operation.ts';
import type { ResultsOptions } from '../options.ts';
import { requireRun } from '../runs.ts';
import { refuseWithoutSummaries } from '../uploading/stack-features.ts';
import { lookAtRun, type RunState, whatIsMissing } from './run-state.ts';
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

    if (!state.hasKnownEnd && (await isMarkedRun(store.bucket, run))) {
      const message = `The run "${run}" is a marked class, which has no summary. The command "marks" prints its marks.`;
      throw new GraderError('wrong-kind-of-run', message);
    }
    const causes = whyNotEnded(state, waits);
    if (causes.length > 0)
      throw new GraderError('not-graded', [`The run "${run}" has not ended.`, ...causes].join('\n'));
    // The pipeline's own is some seconds away, or the run ended by the caller's count.
    return runSummaryOf(run, state.progress);
  });
}

function whyNotEnded(state: RunState, hasWaited: boolean): string[] {
  if (state.fault !== undefined) return [state.fault];
  // Only the pipeline's summary shows that a zip is unpacked.
  const causes = whatIsMissing({ ...state, awaitsSummary: state.awaitsSummary && state.hasZip });
  if (state.hasKnownEnd || hasWaited) return causes;
  return [...causes, 'It has no manifest.json to say how many pairs it has. Give --expect N.'];
}
