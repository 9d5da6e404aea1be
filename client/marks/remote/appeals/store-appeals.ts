import { GraderError } from '../../../../engine/grader-error.ts';
import { inboxKey } from '../../../../pipeline/keys.ts';
import { recordsOf } from '../../../../pipeline/mark/stored/records.ts';
import { info } from '../../../../views/notice.ts';
import type { Session } from '../../../operation.ts';
import type { MarkRequest } from '../../read-request.ts';
import { heldAppeals } from './held-appeals.ts';
import { mergeAppeals } from './merge-appeals.ts';
import { overridesFile } from './overrides-file.ts';

export async function storeAppeals(
  { store, reporter }: Session,
  request: MarkRequest,
  isDownload: boolean,
): Promise<void> {
  const { name, intake, plan } = request;
  const key = inboxKey(name, 'overrides');
  const held = await heldAppeals(store.bucket, name, recordsOf(request.earlier));
  // Appeals inside cases.zip are about to be overwritten, so they need a file of their own.
  const mustMove = !held.file && held.appeals.length > 0;
  if (!intake.overrides && !mustMove) return;

  const { appeals, notices } = intake.overrides
    ? mergeAppeals(held.appeals, intake.overrides, plan.records, isDownload)
    : { appeals: held.appeals, notices: [] };
  const body = Buffer.from(overridesFile(appeals));
  const isStored = held.file !== undefined && (await store.bucket.holds(held.file, body));
  if (!isStored && !(await store.bucket.replace(key, body, held.file))) {
    throw new GraderError('conflict', `Someone else changed ${key} just now. Nothing was stored. Run mark again.`);
  }
  if (mustMove) reporter.tell(info(`The appeals that were in ${inboxKey(name, 'cases')} are now in ${key}.`));
  reporter.closeWith(...notices);
}
