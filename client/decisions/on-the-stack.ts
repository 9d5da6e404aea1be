// What a decision needs in a run that the stack marks from its inbox.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { GraderError } from '../../engine/grader-error.ts';
import { ownDeadlineOf } from '../../marking/marks/sum/lateness.ts';
import { currentReading, lastReading } from '../../pipeline/inbox/inbox-reading.ts';
import { inboxKey } from '../../pipeline/keys.ts';
import type { PlannedChange } from '../../pipeline/mark/decisions/store-change.ts';
import { warning } from '../../views/notice.ts';
import { someNames } from '../../views/some-names.ts';
import type { Session } from '../operation.ts';
import { HOW_TO_UPGRADE, refuseIfNoMarking } from '../uploading/stack-features.ts';
import { pauseAfter } from '../uploading/wait-for-rows.ts';
import type { OpenClass } from './open-class.ts';

/** Somebody is waiting for a page. */
const LONGEST_WAIT_MS = 30_000;

/**
 * An earlier release would wipe out the decision when it next read the inbox. Each reading says whether it was by one
 * that keeps decisions, so this works with --bucket and --table too.
 */
export async function refuseIfStackDropsDecisions(session: Session, run: string): Promise<void> {
  const { store } = session;
  const { bucket } = store;
  refuseIfNoMarking(store);
  const keepsDecisions = async (): Promise<boolean> => (await lastReading(bucket, run))?.keepsDecisions === true;
  if (await keepsDecisions()) return;

  // The stack may have been upgraded since. Every release reads the inbox again for this file, and skips it as litter.
  await bucket.put(`${inboxKey(run, 'decisions')}._read-again`, Buffer.from(randomUUID()));
  const hasAnswered = await waitUntil(session, async () => (await keepsDecisions()) || isRead(session, run));
  session.reporter.signal?.throwIfAborted();
  if (await keepsDecisions()) return;
  const cause = hasAnswered
    ? 'The stack is of an earlier release, which would forget a decision when it next read the inbox.'
    : 'The stack has not read the inbox since its last upgrade, or is of an earlier release. Try again in a minute.';
  throw new GraderError('store-unavailable', `${cause} Nothing was decided. ${HOW_TO_UPGRADE}`);
}

const isRead = async ({ store }: Session, run: string): Promise<boolean> =>
  (await currentReading(store.bucket, run)) !== undefined;

/** Whether only the stack can say what the change comes to, since another of the student's uploads may now count. */
export function needsWeighing({ change, was, now }: PlannedChange, hasUploads: boolean): boolean {
  if (now.status === 'error' && was.status !== 'error') return true;
  return hasUploads && ownDeadlineOf({ overrides: change.before }) !== ownDeadlineOf({ overrides: change.after });
}

/** Returns the marks of those of the students whom the stack has weighed in time, by folder. */
export async function waitForWeighing(
  session: Session,
  { name, reopen }: OpenClass,
  folders: ReadonlySet<string>,
): Promise<Map<string, number | null>> {
  const marks = new Map<string, number | null>();
  if (folders.size === 0) return marks;

  const isWeighed = await waitUntil(session, async () => {
    if (!(await isRead(session, name))) return false;
    const { students, subjectOf } = await reopen();
    for (const student of students.filter(({ record }) => folders.has(record.folder))) {
      const { status, mark } = (await subjectOf(student)).markWith(student.record.overrides);
      if (status !== 'error') marks.set(student.record.folder, mark);
    }
    return marks.size === folders.size;
  });
  if (!isWeighed) {
    const waiting = someNames([...folders].filter((folder) => !marks.has(folder)));
    session.reporter.tell(warning(`the decision is stored. The stack is still weighing the attempts of: ${waiting}.`));
  }
  return marks;
}

/** False if the time runs out, or the caller stops waiting. */
async function waitUntil({ reporter }: Session, isDone: () => Promise<boolean>): Promise<boolean> {
  const end = Date.now() + LONGEST_WAIT_MS;
  while (Date.now() < end && !reporter.signal?.aborted) {
    const start = Date.now();
    if (await isDone()) return true;
    await sleep(pauseAfter(Date.now() - start));
  }
  return false;
}
