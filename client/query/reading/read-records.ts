// marking/<run>/, read so that one bad record does not hide the others.
import pMap from 'p-map';
import { withDisplayNames } from '../../../marking/marks/display-names.ts';
import type { RunRecord } from '../../../marking/marks/run-record.ts';
import type { StudentRecord } from '../../../marking/marks/student-record.ts';
import { runFolder } from '../../../pipeline/keys.ts';
import { listVersions } from '../../../pipeline/list-files.ts';
import { readRun, readStudent, runKey } from '../../../pipeline/mark/stored/records.ts';
import { isFaultOfAFile, type Reading } from './reading.ts';

export interface Records {
  /** Absent if it is missing or cannot be read. No student then has a mark. */
  readonly run?: RunRecord;
  readonly students: readonly StudentRecord[];
  /** The students who have no mark for want of a record. Without their own, they go by their folder's name. */
  readonly unmarked: readonly { readonly name: string; readonly message: string }[];
}

const NO_RUN_RECORD = 'Its first marking is under way, or was stopped early. Run mark again.';

export async function readRecords(reading: Reading, run: string): Promise<Records> {
  const { store, copy, leaveOut } = reading;
  const versions = await listVersions(store.bucket, runFolder('marking', run));
  const studentsFolder = `${runFolder('marking', run)}students/`;
  const students: StudentRecord[] = [];
  const unmarked: Records['unmarked'][number][] = [];

  async function studentAt([key, version]: readonly [string, string]): Promise<StudentRecord | undefined> {
    if (!key.startsWith(studentsFolder) || !key.endsWith('.json')) return undefined;
    const folder = key.slice(studentsFolder.length, -'.json'.length);
    try {
      return (await readStudent(copy.bucketAt(version), { run, folder }))?.record;
    } catch (error) {
      if (!isFaultOfAFile(error)) throw error;
      leaveOut(`The student ${folder} of the run ${run} is shown as an error. ${error.message}`);
      unmarked.push({ name: folder, message: error.message });
      return undefined;
    }
  }

  const runRecord = await runRecordOrWhyNot(reading, run, versions.get(runKey(run)));
  for (const record of await pMap(versions, studentAt, { concurrency: store.concurrency })) {
    if (record) students.push(record);
  }
  copy.forgetUnread('marking', run);
  if (typeof runRecord !== 'string') return { run: runRecord, students, unmarked };

  if (students.length > 0) leaveOut(`Every student of the run ${run} is shown as an error. ${runRecord}`);
  for (const { displayName } of withDisplayNames(students)) unmarked.push({ name: displayName, message: runRecord });
  return { students: [], unmarked };
}

async function runRecordOrWhyNot({ copy }: Reading, run: string, version?: string): Promise<RunRecord | string> {
  if (version === undefined) return NO_RUN_RECORD;
  try {
    return (await readRun(copy.bucketAt(version), run))?.record ?? NO_RUN_RECORD;
  } catch (error) {
    if (!isFaultOfAFile(error)) throw error;
    return error.message;
  }
}
