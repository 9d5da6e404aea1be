// What a run's records should be, given what its inbox holds. Results are kept wherever the program is the same.
import { isDeepStrictEqual } from 'node:util';
import { folded } from '../../../assignment/spelling.ts';
import { withHandIn } from '../../../marking/marks/merging/hand-in.ts';
import { newStudent } from '../../../marking/marks/merging/merge.ts';
import { identityOf } from '../../../marking/marks/merging/pair-up.ts';
import type { StudentRecord } from '../../../marking/marks/student-record.ts';
import { claimName, safeName } from '../../../marking/names.ts';
import { asNewcomer } from '../../mark/decisions/file-changes.ts';
import { withOverridesDated } from '../../mark/stale-overrides.ts';
import type { Versions } from '../../row.ts';
import { asStored } from '../../stored-json.ts';
import { withAppeals } from '../decisions/inbox-appeals.ts';
import type { InboxStudent } from './class-in-inbox.ts';

export interface InboxClass {
  readonly students: readonly InboxStudent[];
  /** The key of each download that is in the inbox. */
  readonly downloads: ReadonlySet<string>;
  /** The version of each of those that could be read. */
  readonly downloadsRead: Versions;
}

/** A stored student who is not among the records is to be removed. */
export function planClass(stored: readonly StudentRecord[], inbox: InboxClass): StudentRecord[] {
  // Two readings at once can store one student twice. Each then keeps the same one, the first.
  const byIdentity = new Map(stored.toReversed().map((record) => [identityOf(record), record]));
  const taken = new Set(stored.map(({ folder }) => folded(folder)));

  const records = inbox.students.map((student) => {
    const old = byIdentity.get(identityOf(student.handIn));
    byIdentity.delete(identityOf(student.handIn));
    if (old) return recordOf(student, old);
    return recordOf(student, asNewcomer(newStudent(student.handIn, claimName(safeName(student.handIn.name), taken))));
  });
  return [...records, ...[...byIdentity.values()].flatMap((record) => whoIsMissing(record, inbox) ?? [])];
}

function recordOf({ handIn, late, appeals, downloads }: InboxStudent, old: StudentRecord): StudentRecord {
  const rivals = late && { onTime: handIn, late };
  const hasSameRivals = rivals !== undefined && isDeepStrictEqual(asStored(rivals), old.fromInbox?.rivals);
  // Between two rivals, it is the student's job that chooses.
  const record = hasSameRivals && !old.unreadable ? old : withHandIn(old, handIn);
  const chosenBy = record === old ? old.fromInbox?.chosenBy : undefined;

  return {
    ...withAppeals(withOverridesDated(record, old), appeals),
    fromInbox: { ...old.fromInbox, downloads, rivals, chosenBy },
  };
}

/** Deleting a student's files removes the student. Overwriting or spoiling a download must not do so unseen. */
function whoIsMissing(record: StudentRecord, { downloads, downloadsRead }: InboxClass): StudentRecord | undefined {
  if (!record.fromInbox) return record;
  const lost = Object.entries(record.fromInbox.downloads).find(
    ([key, version]) => downloads.has(key) && downloadsRead[key] !== version,
  );
  if (!lost) return undefined;
  const message =
    `The work came from ${lost[0]}, which no longer holds it, or cannot be read. Upload it again. ` +
    'To drop the student, delete that file, and upload the rest under another name.';
  return { ...record, unreadable: true, message };
}
