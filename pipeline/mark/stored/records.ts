// Reading and writing marking/<run>/. Every write is conditional, so nobody writes over what they have not seen.
import pMap from 'p-map';
import { type RunRecord, runRecordSchema } from '../../../marking/marks/run-record.ts';
import { type StudentRecord, studentRecordSchema } from '../../../marking/marks/student-record.ts';
import { runFolder } from '../../keys.ts';
import { damaged, parseStored, toJsonBytes } from '../../stored-json.ts';
import type { Bucket, Listed, MarkingStore } from '../../stores.ts';

export interface StudentId {
  readonly run: string;
  readonly folder: string;
}

/** A record, and the object that it was read from. */
export interface Saved<Content> extends Listed {
  readonly record: Content;
}

/** Students without a run record are left when a first marking is stopped early, or is overtaken by `delete`. */
export interface StoredMarking {
  readonly run: Saved<RunRecord> | undefined;
  readonly students: readonly Saved<StudentRecord>[];
}

export const runKey = (run: string): string => `${runFolder('marking', run)}run.json`;

export const studentsFolder = (run: string): string => `${runFolder('marking', run)}students/`;

export const studentKey = ({ run, folder }: StudentId): string => `${studentsFolder(run)}${folder}.json`;

const ADVICE = 'Restore it, or mark the class under another --run.';

export async function isMarkedRun(bucket: Bucket, run: string): Promise<boolean> {
  return (await bucket.head(runKey(run))) !== undefined;
}

export async function readRun(bucket: Bucket, run: string): Promise<Saved<RunRecord> | undefined> {
  const stored = await bucket.get(runKey(run));
  if (!stored) return undefined;
  const { key, size, version } = stored;
  return { key, size, version, record: parseStored(runRecordSchema, stored, ADVICE) };
}

export async function readStudent(bucket: Bucket, id: StudentId): Promise<Saved<StudentRecord> | undefined> {
  const stored = await bucket.get(studentKey(id));
  if (!stored) return undefined;
  const { key, size, version } = stored;
  const record = parseStored(studentRecordSchema, stored, ADVICE);
  if (record.folder !== id.folder) throw damaged(key, 'its field "folder" is not the name in its key', ADVICE);
  return { key, size, version, record };
}

/** Takes one request per student, except for those that are still as they were in `earlier`. */
export async function readMarking(store: MarkingStore, run: string, earlier?: StoredMarking): Promise<StoredMarking> {
  const known = new Map(earlier?.students.map((student) => [student.key, student]));

  async function studentAt({ key, version }: Listed): Promise<Saved<StudentRecord> | undefined> {
    if (!key.endsWith('.json')) return undefined;
    if (known.get(key)?.version === version) return known.get(key);
    return readStudent(store.bucket, { run, folder: key.slice(studentsFolder(run).length, -'.json'.length) });
  }

  // The run comes first. It is written last, so whoever finds it also finds the students that came with it.
  const runRecord = await readRun(store.bucket, run);
  const students = await pMap(store.bucket.list(studentsFolder(run)), studentAt, { concurrency: store.concurrency });
  return { run: runRecord, students: students.filter((student) => student !== undefined) };
}

export const recordsOf = ({ students }: StoredMarking): StudentRecord[] => students.map(({ record }) => record);

/** Writes only if the stored record is still `seen`, or still absent, and says whether it did. */
export function replaceStudent(
  bucket: Bucket,
  run: string,
  record: StudentRecord,
  seen: Listed | undefined,
): Promise<boolean> {
  return bucket.replace(studentKey({ run, folder: record.folder }), toJsonBytes(record), seen);
}

export function replaceRun(bucket: Bucket, run: string, record: RunRecord, seen: Listed | undefined): Promise<boolean> {
  return bucket.replace(runKey(run), toJsonBytes(record), seen);
}
