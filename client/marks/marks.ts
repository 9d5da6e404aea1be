import { GraderError } from '../../engine/grader-error.ts';
import type { MarkedRun } from '../../marking/marks/marked-run.ts';
import { withSimilarPrograms } from '../../marking/similar/with-similar-programs.ts';
import { prefixes } from '../../pipeline/keys.ts';
import { marksOf } from '../../pipeline/mark/confirmation.ts';
import { readMarking, recordsOf } from '../../pipeline/mark/stored/records.ts';
import { byPath } from '../../pipeline/row.ts';
import type { Store } from '../../pipeline/stores.ts';
import { mostlyZeros } from '../../views/marks/mostly-zeros.ts';
import { type Notice, warning } from '../../views/notice.ts';
import { checkTexts } from '../check-options.ts';
import { type InboxState, lookAtInbox, readingNotices, whatTheClassLacks } from '../inbox/look-at-inbox.ts';
import { type Operation, withStore } from '../operation.ts';
import type { MarksOptions } from '../options.ts';
import { HOW_TO_TURN_MARKING_ON, mayMark } from '../uploading/stack-features.ts';
import { checkFeedbackOptions, checkStudent, displayNameOf, handBack, handBackOne } from './hand-back.ts';

export async function marks(operation: Operation, name: string, options: MarksOptions): Promise<MarkedRun> {
  checkTexts({ run: name });
  checkStudent(options.student);
  if (options.student === undefined) checkFeedbackOptions(options);
  const { marked, records, inbox } = await withStore(operation, {}, async ({ store }) => {
    const stored = await readMarking(store, name);
    if (!stored.run) throw await noSuchMarkedRun(store, name);
    const rows = await byPath(store.table.query(name));
    const records = recordsOf(stored);
    const inbox = stored.run.record.fromInbox && (await lookAtInbox(store, name));
    return { records, inbox, marked: withSimilarPrograms(marksOf(name, stored.run.record, records, rows)) };
  });
  const heading = `these marks may still change. "results ${name} --wait" waits for the stack.`;
  if (inbox) operation.reporter.closeWith(...mayChange(inbox, options.student === undefined, heading));
  if (options.student !== undefined) {
    return handBackOne(marked, displayNameOf(options.student, records), options, operation.reporter);
  }
  await handBack(marked, options, operation.reporter);
  operation.reporter.closeWith(...mostlyZeros(marked), ...readingNotices(inbox?.lastReading));
  return marked;
}

/** The refusal of new cases is among the inbox's errors, and a late summary changes no mark. */
export function mayChange(inbox: InboxState, isOfTheClass: boolean, heading: string): Notice[] {
  if (inbox.reading && inbox.unmarked.length === 0) return [];
  const causes = isOfTheClass ? whatTheClassLacks(inbox) : [];
  return [warning([heading, ...causes].join('\n'))];
}

export async function noSuchMarkedRun(store: Store, name: string): Promise<GraderError> {
  const inbox = store.backlog ? undefined : await lookAtInbox(store, name);
  if (inbox) {
    const causes = mayMark(store)
      ? whatTheClassLacks(inbox)
      : [`It has an inbox, but the stack does not mark. ${HOW_TO_TURN_MARKING_ON}`];
    return new GraderError('not-graded', [`The run "${name}" is not marked yet.`, ...causes].join('\n'));
  }
  const folders = await store.bucket.children(prefixes.marking);
  const others = folders.filter((folder) => folder !== `${name}/`).map((folder) => `"${folder.slice(0, -1)}"`);
  const message = `${store.name} has no marked run called "${name}". It has: ${others.join(', ') || 'none'}.`;
  return new GraderError('not-found', message);
}
