// What `decide` does to the store, without its waiting, for schedules that decide whose turn it is.
import { rememberedIndexes } from '../../../client/class/class-index/remembered-indexes.ts';
import { openClass } from '../../../client/decisions/open-class.ts';
import { decisionIn } from '../../../client/decisions/read-options.ts';
import { throughTheInbox } from '../../../pipeline/inbox/decisions/decision-files.ts';
import { stampOf } from '../../../pipeline/mark/decisions/file-changes.ts';
import { planDecision } from '../../../pipeline/mark/decisions/plan-change.ts';
import { revisionOf } from '../../../pipeline/mark/decisions/revision.ts';
import { storeChange } from '../../../pipeline/mark/decisions/store-change.ts';
import { isMarkedRun } from '../../../pipeline/mark/stored/records.ts';

/** Says whether it was stored. With `dies`, the person's machine stops once the inbox has the decision. */
export async function decideNow(store, run: string, name: string, options, { dies = false } = {}): Promise<boolean> {
  if (!(await isMarkedRun(store.bucket, run))) return false;
  const opened = await openClass(store, run, { indexes: rememberedIndexes() });
  const student = opened.students.find(({ displayName }) => displayName === name);
  if (!student) return false;
  const subject = await opened.subjectOf(student);
  const revision = revisionOf(student.record, subject.markWith(student.record.overrides));
  const stamp = stampOf('Kim');
  const plan = planDecision(subject, decisionIn({ reason: 'Upheld', ...options }), { revision }, stamp);
  if ('refusal' in plan) return false;

  const storeIt = () => storeChange(store.bucket, run, plan);
  const inInbox = (act) => throughTheInbox(store.bucket, run, { id: stamp.id, plans: [plan] }, act);
  if (dies) return inInbox(() => Promise.reject()).catch(() => false);
  const record = await (opened.run.fromInbox ? inInbox(storeIt) : storeIt());
  return record?.history?.some(({ id }) => id === stamp.id) ?? false;
}
