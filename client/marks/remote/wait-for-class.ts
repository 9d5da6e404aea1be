import { setTimeout as sleep } from 'node:timers/promises';
import { GraderError } from '../../../engine/grader-error.ts';
import { plural } from '../../../engine/wording.ts';
import { type ClassProgress, classProgress } from '../../../pipeline/inbox/class-progress.ts';
import type { InboxReading } from '../../../pipeline/inbox/inbox-reading.ts';
import { inboxKey } from '../../../pipeline/keys.ts';
import type { Store } from '../../../pipeline/stores.ts';
import { info } from '../../../views/notice.ts';
import { NOT_HANDED_BACK_YET, notMarkedYet } from '../../inbox/look-at-inbox.ts';
import type { Session } from '../../operation.ts';
import { HOW_TO_TURN_MARKING_ON } from '../../uploading/stack-features.ts';
import { listed } from '../../uploading/upload.ts';
import { pauseAfter, timeoutFor, USUAL_SILENCE_SECONDS } from '../../uploading/wait-for-rows.ts';

/** Call it once the cases and some work are in the inbox. Returns the reading that the marks describe. */
export async function waitForClass({ store, reporter }: Session, run: string, seconds?: number): Promise<InboxReading> {
  const timeout = timeoutFor(store, seconds);
  let last: { readonly news: string; readonly at: number } | undefined;
  let hasExplained = false;

  for (;;) {
    const start = Date.now();
    const progress = await classProgress(store.bucket, run);
    const { reading, students, unmarked } = progress;
    // Before the inbox is read, everyone would count as done.
    if (reading || unmarked.length > 0) reporter.progress('Marking', Math.max(0, students - unmarked.length), students);
    if (reading && progress.summary) return reading;
    if (reading && (!reading.hasCases || students === 0)) throw refused(run, reading);
    if (!reading && !(await listed(store, inboxKey(run, 'cases')))) {
      throw new GraderError('conflict', `The run "${run}", or its cases, were deleted while it was being marked.`);
    }

    const news = JSON.stringify([reading?.files, students, unmarked]);
    if (news !== last?.news) last = { news, at: Date.now() };
    const silentSeconds = (Date.now() - last.at) / 1000;
    if (silentSeconds > timeout) throw gaveUp(store, run, timeout, progress);
    if (silentSeconds > USUAL_SILENCE_SECONDS && !hasExplained) {
      const limit = `This waits up to ${plural(timeout, 'second')} for news (--timeout). It is safe to stop.`;
      reporter.tell(info(`${whatIsAwaited(store, progress)}\n${limit}`));
      hasExplained = true;
    }
    await sleep(pauseAfter(Date.now() - start), undefined, { signal: reporter.signal });
  }
}

const refused = (run: string, { errors }: InboxReading): GraderError =>
  new GraderError('bad-input', [`The stack cannot mark the run "${run}".`, ...errors].join('\n'));

function whatIsAwaited({ stack }: Store, { reading, unmarked }: ClassProgress): string {
  if (unmarked.length > 0) return notMarkedYet(unmarked);
  if (reading) return NOT_HANDED_BACK_YET;
  const unread = 'The stack has not read the inbox yet.';
  return stack
    ? unread
    : `${unread} One without marking never does, and --stack checks for that. ${HOW_TO_TURN_MARKING_ON}`;
}

function gaveUp(store: Store, run: string, timeout: number, progress: ClassProgress): GraderError {
  const lines = [
    `No news of the run "${run}" came from ${store.name} for ${plural(timeout, 'second')}.`,
    whatIsAwaited(store, progress),
    'Your files are stored, and the stack goes on without you. "results RUN --wait" waits for it, and "marks RUN" ' +
      "prints the marks. If nothing comes, check the stack's dashboard and logs.",
  ];
  return new GraderError('timeout', lines.join('\n'));
}
