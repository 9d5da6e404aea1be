// Who is in a class and what each has handed in, from the files in the inbox alone.
import { folded } from '../../../assignment/spelling.ts';
import { allOf, quote } from '../../../engine/wording.ts';
import { ownerByHand } from '../../../marking/lms/download/layouts/by-hand.ts';
import { wantedBy } from '../../../marking/lms/download/wanted.ts';
import { attemptsThatMayCount, type Contenders, type Upload } from '../../../marking/lms/inbox/attempts.ts';
import { notesOnUnappliedLines } from '../../../marking/marks/decisions/file-lines.ts';
import { withDisplayNames } from '../../../marking/marks/display-names.ts';
import { studentsCalled, whyNotOneStudent } from '../../../marking/marks/find-student.ts';
import { newStudent } from '../../../marking/marks/merging/merge.ts';
import { identityOf } from '../../../marking/marks/merging/pair-up.ts';
import { placeLines } from '../../../marking/marks/overrides/apply-overrides.ts';
import type { OverrideLine } from '../../../marking/marks/overrides/read-overrides.ts';
import type { RunRecord } from '../../../marking/marks/run-record.ts';
import type { HandIn, StudentRecord } from '../../../marking/marks/student-record.ts';
import { ownDeadlineOf } from '../../../marking/marks/sum/lateness.ts';
import { byName, groupBy } from '../../../marking/names.ts';
import { eachDone } from '../../all-done.ts';
import { openArchive } from '../../exam/files/open-archive.ts';
import { ATTEMPT_FOLDER, inboxKey } from '../../keys.ts';
import type { Versions } from '../../row.ts';
import { predecessorsOf } from '../decisions/former-students.ts';
import { type InboxAppeals, withAppeals } from '../decisions/inbox-appeals.ts';
import { type KeptUploads, MOST_UPLOADS } from './kept-uploads.ts';
import type { Problems } from './problems.ts';
import type { Downloaded } from './read-downloads.ts';

export interface InboxStudent extends Contenders {
  readonly appeals: InboxAppeals;
  readonly downloads: Versions;
}

export interface InboxContents {
  readonly name: string;
  readonly run: RunRecord;
  readonly downloaded: Downloaded;
  readonly uploads: KeptUploads;
  /** Undefined where overrides.csv cannot be read. Everyone then keeps what is stored. */
  readonly appeals: readonly OverrideLine[] | undefined;
  /** The records with decisions that have been removed. */
  readonly former: readonly StudentRecord[];
}

interface Member {
  /** What a download holds for them, or else only who they are. */
  readonly handIn: HandIn;
  readonly uploads: Upload[];
  hasTooMany: boolean;
}

const AT_ONCE = 32;

const TOO_MANY = `The student's folder in the inbox holds more than ${MOST_UPLOADS} files. Delete those that should not count.`;

export async function classInInbox(
  contents: InboxContents,
  stored: readonly StudentRecord[],
  problems: Problems,
): Promise<InboxStudent[]> {
  const { run, downloaded } = contents;
  const members = membersOf(contents, problems);
  const handIns = members.map(({ handIn }) => handIn);
  const appealed = appealsByIdentity(handIns, stored, contents, problems);
  const reader = {
    wanted: wantedBy(run),
    openArchive,
    runsDeadline: run.settings.deadline,
    attemptFolder: ATTEMPT_FOLDER,
  };
  const students = new Map<Member, InboxStudent>();
  const notes: string[] = [];

  await eachDone(members, AT_ONCE, async (member) => {
    const { handIn, uploads, hasTooMany } = member;
    const { appeals = {}, ownDeadline } = appealed.get(identityOf(handIn)) ?? {};
    const downloads = downloaded.sources.get(identityOf(handIn)) ?? {};
    const deadline = ownDeadline ?? run.settings.deadline;
    if (hasTooMany) {
      students.set(member, { handIn: { ...handIn, unreadable: true, message: TOO_MANY }, appeals, downloads });
      return;
    }
    const found = await attemptsThatMayCount(handIn, uploads, deadline, reader);
    students.set(member, { handIn: found.handIn, late: found.late, appeals, downloads });
    notes.push(...found.notes);
  });
  contents.uploads.requireNoFault();
  problems.warnings.push(...notes.sort(byName));
  return members.flatMap((member) => students.get(member) ?? []);
}

/** A folder is a downloaded student's if its name is theirs alone, as after --student. Otherwise it is a new student. */
function membersOf({ name, downloaded, uploads }: InboxContents, problems: Problems): Member[] {
  const memberWith = (handIn: HandIn): Member => ({ handIn, uploads: [], hasTooMany: false });
  const known = new Map(downloaded.handIns.map((handIn) => [handIn, memberWith(handIn)]));
  const named = withDisplayNames(downloaded.handIns);
  const newcomers: Member[] = [];

  for (const [folder, own] of uploads.byStudent) {
    const [found, rival] = studentsCalled(folder, named);
    if (rival) {
      const key = `${inboxKey(name, 'students')}${folder}/`;
      problems.errors.push(`${key} is not marked: ${whyNotOneStudent(folder, named)} Name the folder as one of those.`);
      continue;
    }
    const member = (found && known.get(found.record)) ?? memberWith({ ...ownerByHand(folder), files: [], message: '' });
    if (!found) newcomers.push(member);
    member.uploads.push(...own);
    if (own.length === 0) member.hasTooMany = true;
  }

  for (const twins of groupBy(newcomers, ({ handIn }) => folded(handIn.name)).values()) {
    const names = allOf(twins.map(({ handIn }) => quote(handIn.name)));
    if (twins.length > 1) problems.warnings.push(`the folders ${names} are marked as different students.`);
  }
  return [...known.values(), ...newcomers];
}

interface Appealed {
  readonly appeals: InboxAppeals;
  readonly ownDeadline: string | undefined;
}

/** The lines go to the student, and are applied as each record is written, since a person may decide meanwhile. */
function appealsByIdentity(
  handIns: readonly HandIn[],
  stored: readonly StudentRecord[],
  { appeals: allLines, former }: InboxContents,
  problems: Problems,
): Map<string, Appealed> {
  const earlier = new Map(stored.toReversed().map((record) => [identityOf(record), record]));
  const predecessors = predecessorsOf(handIns, stored, former);
  const records = handIns.map((handIn) => newStudent(handIn, identityOf(handIn)));
  const students = withDisplayNames(records);
  const { linesOf, refused } = placeLines(records, allLines ?? []);
  problems.errors.push(...refused);
  problems.warnings.push(...(allLines ?? []).flatMap(({ warnings = [] }) => warnings));
  // Whoever a refused line may mean keeps what is stored.
  const named = new Set(allLines?.flatMap(({ student }) => studentsCalled(student, students)));

  const appealed = new Map<string, Appealed>();
  for (const student of students) {
    const identity = student.record.folder;
    const lines = allLines && !named.has(student) ? [] : linesOf.get(student.record);
    const appeals = { lines, predecessor: predecessors.get(identity) };
    const record = withAppeals(earlier.get(identity) ?? student.record, appeals);
    problems.warnings.push(...notesOnUnappliedLines(record, lines ?? [], student.displayName));
    appealed.set(identity, { appeals, ownDeadline: ownDeadlineOf(record) });
  }
  return appealed;
}
