import { entryOf, type HistoryEntry } from '../../marking/marks/decisions/history-entry.ts';
import type { StudentRecord } from '../../marking/marks/student-record.ts';
import { eachDone } from '../../pipeline/all-done.ts';
import { throughTheInbox } from '../../pipeline/inbox/decisions/decision-files.ts';
import { inboxKey } from '../../pipeline/keys.ts';
import { type Plan, whatChangedSince } from '../../pipeline/mark/decisions/plan-change.ts';
import { type PlannedChange, storeChange } from '../../pipeline/mark/decisions/store-change.ts';
import type { Session } from '../operation.ts';
import type { Decided } from './decision-options.ts';
import { needsWeighing, refuseIfStackDropsDecisions, waitForWeighing } from './on-the-stack.ts';
import type { NamedRecord, OpenClass } from './open-class.ts';

export interface StudentPlan {
  readonly student: NamedRecord;
  readonly plan: Plan;
}

/** Both are by the student's folder. */
interface Stored {
  readonly records: ReadonlyMap<string, StudentRecord | undefined>;
  /** The marks that the stack had to work out. */
  readonly weighed?: ReadonlyMap<string, number | null>;
}

export async function carryOut(
  session: Session,
  opened: OpenClass,
  id: string,
  plans: readonly StudentPlan[],
): Promise<Decided> {
  session.reporter.signal?.throwIfAborted();
  const planned = plans.flatMap(({ plan }) => ('refusal' in plan ? [] : plan));
  const { records, weighed }: Stored =
    opened.run.fromInbox && planned.length > 0
      ? await storeForTheStack(session, opened, id, planned)
      : { records: await storeAll(session, opened.name, planned) };

  const changed: HistoryEntry[] = [];
  const conflicts: Decided['conflicts'][number][] = [];
  for (const { student, plan } of plans) {
    const { displayName, record: seen } = student;
    const now = records.get(seen.folder);
    const change = now?.history?.find((each) => each.id === id);
    if (now && change) {
      const entry = entryOf(change, now, displayName);
      changed.push({ ...entry, markAfter: weighed?.get(seen.folder) ?? entry.markAfter });
    } else {
      conflicts.push({ student: displayName, message: whyLeft(plan, seen, now) });
    }
  }
  return { id, changed, conflicts };
}

async function storeAll({ store }: Session, run: string, plans: readonly PlannedChange[]): Promise<Stored['records']> {
  const records = new Map<string, StudentRecord | undefined>();
  async function storeOne(plan: PlannedChange): Promise<void> {
    records.set(plan.folder, await storeChange(store.bucket, run, plan));
  }
  if (plans.length > 0) await store.batch(() => eachDone(plans, store.concurrency, storeOne));
  return records;
}

async function storeForTheStack(
  session: Session,
  opened: OpenClass,
  id: string,
  planned: readonly PlannedChange[],
): Promise<Stored> {
  const { bucket } = session.store;
  const { name } = opened;
  await refuseIfStackDropsDecisions(session, name);
  const hasUploads = (await bucket.children(inboxKey(name, 'students'))).length > 0;
  const toWeigh = planned.filter((plan) => needsWeighing(plan, hasUploads));
  const plans = planned.map((plan) => (toWeigh.includes(plan) ? withMarkUnknown(plan) : plan));

  const records = await throughTheInbox(bucket, name, { id, plans }, () => storeAll(session, name, plans));
  const isStored = (folder: string): boolean => records.get(folder)?.history?.some((each) => each.id === id) ?? false;
  const folders = new Set(toWeigh.map(({ folder }) => folder).filter(isStored));
  return { records, weighed: await waitForWeighing(session, opened, folders) };
}

/** The stack fills in the history and the last mark when the class settles. */
const withMarkUnknown = (plan: PlannedChange): PlannedChange => ({
  ...plan,
  change: { ...plan.change, markAfter: undefined },
  now: plan.was,
});

function whyLeft(plan: Plan, seen: StudentRecord, now: StudentRecord | undefined): string {
  if ('refusal' in plan) return plan.refusal;
  return now ? whatChangedSince(seen.history?.length ?? 0, now) : 'The student is no longer in the run.';
}
