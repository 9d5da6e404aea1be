// `results --wait`: waits for a run that someone else is uploading.
import { setTimeout as sleep } from 'node:timers/promises';
import { GraderError } from '../../engine/grader-error.ts';
import { plural } from '../../engine/wording.ts';
import { isMarkedRun } from '../../pipeline/mark/stored/records.ts';
import { inAList } from '../../pipeline/row.ts';
import { info, warning } from '../../views/notice.ts';
import { finishBacklog, type Session } from '../operation.ts';
import type { ResultsOptions } from '../options.ts';
import { refuseWithoutSummaries } from '../uploading/stack-features.ts';
import { pauseAfter, timeoutFor, USUAL_SILENCE_SECONDS } from '../uploading/wait-for-rows.ts';
import { lookAtRun, type RunState, whatIsMissing } from './run-state.ts';

/** With nothing to say how many pairs will come, a stack must show no change for this long. */
const QUIET_SECONDS = 10;

export function isToWait({ wait, expect }: ResultsOptions): boolean {
  if (expect !== undefined && !Number.isInteger(expect)) {
    throw new GraderError('usage', `The option expect must be a whole number, not "${expect}".`);
  }
  return wait ?? expect !== undefined;
}

/** The run, once it has ended. */
export async function waitForEnd(session: Session, run: string, options: ResultsOptions): Promise<RunState> {
  const { store, reporter } = session;
  refuseWithoutSummaries(store);
  const timeout = timeoutFor(store, options.timeout);
  const quietSeconds = store.backlog ? 0 : QUIET_SECONDS;
  let last: { readonly news: string; readonly at: number } | undefined;
  let hasExplained = false;

  for (;;) {
    await finishBacklog(session);
    const start = Date.now();
    const state = await lookAtRun(store, run, await inAList(store.table.query(run)), options.expect);
    const { settled, submissions, digest } = state.progress;
    const { inbox } = state;
    if (inbox) reporter.progress('Marking', Math.max(0, inbox.students - inbox.unmarked.length), inbox.students);
    else reporter.progress('Grading', settled, Math.max(state.expected ?? 0, submissions));
    if (state.fault !== undefined) throw new GraderError('bad-input', state.fault);

    const news = JSON.stringify([submissions, digest, inbox?.lastReading?.files, inbox?.unmarked]);
    if (news !== last?.news) last = { news, at: Date.now() };
    const silentSeconds = (Date.now() - last.at) / 1000;
    const missing = whatIsMissing(state);
    if (missing.length === 0 && state.hasKnownEnd) return state;
    if (missing.length === 0 && silentSeconds >= Math.min(quietSeconds, timeout)) {
      if (!(await isMarkedRun(store.bucket, run))) reporter.closeWith(warning(MAY_GO_ON));
      return state;
    }

    if (silentSeconds > timeout) throw gaveUp(store.name, timeout, state);
    if (silentSeconds > USUAL_SILENCE_SECONDS && !hasExplained) {
      const limit = `This waits up to ${plural(timeout, 'second')} for news (--timeout). It is safe to stop.`;
      reporter.tell(info([`The run "${run}" has not ended.`, ...missing, limit].join('\n')));
      hasExplained = true;
    }
    await sleep(pauseAfter(Date.now() - start), undefined, { signal: reporter.signal });
  }
}

const MAY_GO_ON =
  'All that is stored is graded, but the run has no manifest.json to say whether more will come. ' +
  'To be sure, give --expect N.';

function gaveUp(storeName: string, timeout: number, state: RunState): GraderError {
  const heading = `The run "${state.run}" has not ended, and ${storeName} showed no news for ${plural(timeout, 'second')}.`;
  return new GraderError('timeout', [heading, ...whatIsMissing(state)].join('\n'));
}
