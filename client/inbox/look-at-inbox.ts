// How far the stack has got with a run's inbox, as a reader can tell. A reader may list the inbox, but not open it.
import { plural } from '../../engine/wording.ts';
import { type ClassProgress, progressSince } from '../../pipeline/inbox/class-progress.ts';
import { digestOfInbox, type InboxReading, lastReading, listInbox } from '../../pipeline/inbox/inbox-reading.ts';
import { inboxKey, unreadKey } from '../../pipeline/keys.ts';
import type { Store } from '../../pipeline/stores.ts';
import { failure, type Notice, warning } from '../../views/notice.ts';
import { someNames } from '../../views/some-names.ts';
import { listed } from '../uploading/upload.ts';

export interface InboxState extends ClassProgress {
  readonly run: string;
  readonly hasCasesZip: boolean;
  /** It may be of the inbox as it was earlier. */
  readonly lastReading?: InboxReading;
}

/** Undefined while the inbox holds nothing. */
export async function lookAtInbox(store: Store, run: string): Promise<InboxState | undefined> {
  const { bucket } = store;
  const files = await listInbox(bucket, run);
  if (files.length === 0) return undefined;

  // A listing does not show a new upload of the same cases. The note that asks for another reading does.
  const isUnread = (await listed(store, unreadKey(run))) !== undefined;
  const last = await lastReading(bucket, run);
  const reading = !isUnread && last?.files === digestOfInbox(files) ? last : undefined;
  const hasCasesZip = files.some(({ key }) => key === inboxKey(run, 'cases'));
  return { run, hasCasesZip, lastReading: last, ...(await progressSince(reading, bucket, run)) };
}

export function readingNotices(reading: InboxReading | undefined): Notice[] {
  return reading ? [...reading.warnings.map(warning), ...reading.errors.map(failure)] : [];
}

/** Why the stack will not mark the class until somebody mends the inbox. */
export function refusalOf({ reading, hasCasesZip }: InboxState): string | undefined {
  return hasCasesZip && reading?.hasCases === false ? reading.errors.join('\n') : undefined;
}

export const notMarkedYet = (unmarked: readonly string[]): string =>
  `Not marked yet (${plural(unmarked.length, 'student')}): ${someNames(unmarked)}.`;

export const NOT_HANDED_BACK_YET =
  'Every student is marked, but the summary and the files to hand back are not written yet.';

/** What keeps the class from being settled, a sentence for each cause. */
export function whatTheClassLacks(inbox: InboxState): string[] {
  const { run, reading, unmarked } = inbox;
  if (inbox.summary) return [];
  if (!inbox.hasCasesZip) return [`Its inbox has no cases yet. Upload them as ${inboxKey(run, 'cases')}.`];
  const refusal = refusalOf(inbox);
  if (refusal !== undefined) return [refusal];

  const lines: string[] = [];
  if (!inbox.lastReading) lines.push('The stack has not read its inbox yet.');
  else if (!reading) lines.push('Its inbox has changed since the stack last read it.');
  if (unmarked.length > 0) lines.push(notMarkedYet(unmarked));
  if (lines.length > 0) return lines;
  if (inbox.students === 0) return ["Its inbox holds no student's work yet.", ...(reading?.errors ?? [])];
  return [NOT_HANDED_BACK_YET];
}
