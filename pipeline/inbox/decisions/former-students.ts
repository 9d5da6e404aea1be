// A student's record goes when their files do, and when a download gives their folder an id. What overrides.csv gave
// them comes back from the file. What a person decided is in the record alone, so it is handed on to the next one.
import pMap from 'p-map';
import { THE_FILE } from '../../../marking/marks/decisions/change.ts';
import { hasDecisions } from '../../../marking/marks/decisions/file-lines.ts';
import { withDisplayNames } from '../../../marking/marks/display-names.ts';
import { studentsCalled } from '../../../marking/marks/find-student.ts';
import { identityOf, isByHand } from '../../../marking/marks/merging/pair-up.ts';
import {
  appealsOf,
  type HandIn,
  type StudentRecord,
  studentRecordSchema,
} from '../../../marking/marks/student-record.ts';
import { digestOf } from '../../digest.ts';
import { runFolder } from '../../keys.ts';
import { withOverridesDated } from '../../mark/stale-overrides.ts';
import { readStudent, type StudentId, studentKey } from '../../mark/stored/records.ts';
import { parseStored, toJsonBytes } from '../../stored-json.ts';
import type { Bucket, Listed, MarkingStore } from '../../stores.ts';

const formerFolder = (run: string): string => `${runFolder('marking', run)}former/`;

export async function removeStudent(bucket: Bucket, id: StudentId): Promise<void> {
  const record = (await readStudent(bucket, id))?.record;
  if (record && hasDecisions(record)) {
    await bucket.put(`${formerFolder(id.run)}${digestOf(identityOf(record))}.json`, toJsonBytes(record));
  }
  await bucket.delete(studentKey(id));
}

export async function readFormerStudents({ bucket, concurrency }: MarkingStore, run: string): Promise<StudentRecord[]> {
  async function read({ key }: Listed): Promise<StudentRecord[]> {
    const stored = await bucket.get(key);
    return stored ? [parseStored(studentRecordSchema, stored, 'Restore it, or delete it.')] : [];
  }
  return (await pMap(bucket.list(formerFolder(run)), read, { concurrency })).flat();
}

/** The last record with decisions that each student had before their present one, by their identity. */
export function predecessorsOf(
  members: readonly HandIn[],
  stored: readonly StudentRecord[],
  former: readonly StudentRecord[],
): Map<string, StudentRecord> {
  const identities = new Set(members.map(identityOf));
  const leaving = stored.filter((record) => !identities.has(identityOf(record)));

  const candidates = [...former, ...leaving.filter(hasDecisions)];
  const predecessors = new Map<string, StudentRecord>();
  function offer(heir: HandIn, record: StudentRecord): void {
    const other = predecessors.get(identityOf(heir));
    if (!other || decisionsIn(record).length > decisionsIn(other).length) predecessors.set(identityOf(heir), record);
  }

  // A name decides only as it does between a folder and a download: where it is one student's alone.
  const downloaded = withDisplayNames(members.filter((member) => !isByHand(member)));
  for (const record of candidates) {
    if (identities.has(identityOf(record))) {
      offer(record, record);
    } else if (isByHand(record)) {
      const [heir, rival] = studentsCalled(record.lms.id, downloaded);
      if (heir && !rival) offer(heir.record, record);
    }
  }
  // A download has gone, and the student's folder is left.
  const wereDownloaded = withDisplayNames(leaving.filter((record) => !isByHand(record)));
  for (const member of members.filter(isByHand)) {
    const [only, rival] = studentsCalled(member.lms.id, wereDownloaded);
    if (only && !rival && hasDecisions(only.record)) offer(member, only.record);
  }
  return predecessors;
}

const decisionsIn = ({ history = [] }: StudentRecord): string[] =>
  history.filter(({ by }) => by !== THE_FILE).map(({ id }) => id);

/** The record stays as it is once it has all those decisions, or one of its own. */
export function withDecisionsOf(predecessor: StudentRecord | undefined, record: StudentRecord): StudentRecord {
  if (!predecessor) return record;
  const theirs = decisionsIn(predecessor);
  const own = decisionsIn(record);
  if (own.length >= theirs.length || own.some((id) => !theirs.includes(id))) return record;
  return withOverridesDated({ ...record, ...appealsOf(predecessor) }, predecessor);
}
