import { GraderError } from '../../engine/grader-error.ts';
import { entryOf, type HistoryEntry } from '../../marking/marks/decisions/history-entry.ts';
import type { StudentRecord } from '../../marking/marks/student-record.ts';
import { eachDone } from '../../pipeline/all-done.ts';
import { type Plan, whatChangedSince } from '../../pipeline/mark/decisions/plan-change.ts';
import { storeChange } from '../../pipeline/mark/decisions/store-change.ts';
import type { Session } from '../operation.ts';
import type { Decided } from './decision-options.ts';
import type { NamedRecord, OpenClass } from './open-class.ts';

export async function carryOut(
  { store, reporter }: Session,
  { name, run }: OpenClass,
  id: string,
  plans: readonly { readonly student: NamedRecord; readonly plan: Plan }[],
): Promise<Decided> {
  if (run.fromInbox) throw new GraderError('internal', 'Not built yet.');
  reporter.signal?.throwIfAborted();
  const planned = plans.flatMap(({ plan }) => ('refusal' in plan ? [] : plan));
  const stored = new Map<string, StudentRecord | undefined>();
  await store.batch(() =>
    eachDone(planned, store.concurrency, async (plan) =>
      stored.set(plan.folder, await storeChange(store.bucket, name, plan)),
    ),
  );

  const changed: HistoryEntry[] = [];
  const conflicts: Decided['conflicts'][number][] = [];
  for (const { student, plan } of plans) {
    const now = stored.get(student.record.folder);
    const change = now?.history?.find((each) => each.id === id);
    if (now && change) changed.push(entryOf(change, now, student.displayName));
    else conflicts.push({ student: student.displayName, message: whyLeft(plan, student.record, now) });
  }
  return { id, changed, conflicts };
}

function whyLeft(plan: Plan, seen: StudentRecord, now: StudentRecord | undefined): string {
  if ('refusal' in plan) return plan.refusal;
  return now ? whatChangedSince(seen.history?.length ?? 0, now) : 'The student is no longer in the run.';
}
