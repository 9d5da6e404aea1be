// marking/<run>/uploads/: a copy of each upload to a student's folder, with S3's time of it. So a late upload cannot
// destroy one that was on time, even under the same key. Deleting the key withdraws them all.
import type { Upload } from '../../../marking/lms/inbox/attempts.ts';
import { groupBy } from '../../../marking/names.ts';
import { eachDone } from '../../all-done.ts';
import { digestOf } from '../../digest.ts';
import { runFolder } from '../../keys.ts';
import { listVersions } from '../../list-files.ts';
import type { Bucket, Store } from '../../stores.ts';
import { asListed, type StudentFile } from './sort-files.ts';

/** A link takes any number of uploads, and one student must not hold the class up. */
export const MOST_UPLOADS = 200;

/** Of a larger file, only the time and the size are kept. */
const MOST_MIB = 8;
const MOST_BYTES = MOST_MIB * 2 ** 20;

/** Its key says it all: `<digest of the file's key>/<number>-<time>-<size>-<digest of the version>`. */
export interface Copy {
  readonly key: string;
  readonly file: string;
  readonly number: number;
  readonly time: number;
  readonly size: number;
  readonly version: string;
}

const copiesFolder = (run: string): string => `${runFolder('marking', run)}uploads/`;

export async function listCopies(bucket: Bucket, run: string): Promise<Copy[]> {
  const keys = [...(await listVersions(bucket, copiesFolder(run))).keys()];
  return keys.map((key) => {
    const [file = '', number, time, size, version = ''] = key.slice(copiesFolder(run).length).split(/[/-]/);
    return { key, file, number: Number(number), time: Number(time), size: Number(size), version };
  });
}

export interface KeptUploads {
  /** By the name of the student's folder, oldest first. A student with too many has none. */
  readonly byStudent: ReadonlyMap<string, readonly Upload[]>;
  /** Throws if the bucket failed while an upload was being read, which must not pass for the student's fault. */
  requireNoFault(): void;
}

/** `copies` were listed before `files`, so one that no file accounts for is of a file that has been deleted. */
export async function keepUploads(
  { bucket, concurrency }: Pick<Store, 'bucket' | 'concurrency'>,
  run: string,
  files: readonly StudentFile[],
  copies: readonly Copy[],
): Promise<KeptUploads> {
  const inInbox = new Set(files.map(({ key }) => digestOf(key)));
  const withdrawn = copies.filter(({ file }) => !inInbox.has(file));
  await eachDone(withdrawn, concurrency, ({ key }) => bucket.delete(key));

  const copiesByFile = groupBy(copies.toSorted(oldestFirst), ({ file }) => file);
  const byStudent = new Map<string, Upload[]>();
  const faults: unknown[] = [];

  async function read({ key, size }: Copy): Promise<Uint8Array> {
    if (size > MOST_BYTES) throw new Error(`A file is over the limit of ${MOST_MIB} MiB.`);
    try {
      const stored = await bucket.get(key);
      if (!stored?.body) throw new Error(`${key} went while it was being read.`);
      return stored.body;
    } catch (error) {
      faults.push(error);
      throw error;
    }
  }

  async function uploadsOf(own: readonly StudentFile[]): Promise<Upload[]> {
    if (own.length > MOST_UPLOADS) return [];
    const kept: (Copy & Pick<Upload, 'path'>)[] = [];
    for (const file of own) {
      const ofFile = await withNewestCopy(bucket, run, file, copiesByFile.get(digestOf(file.key)) ?? []);
      kept.push(...ofFile.map((copy) => ({ ...copy, path: file.path })));
    }
    return kept.sort(oldestFirst).map((copy) => {
      return { path: copy.path, size: copy.size, time: new Date(copy.time).toISOString(), read: () => read(copy) };
    });
  }

  const students = groupBy(files, ({ student }) => student);
  for (const student of students.keys()) byStudent.set(student, []);
  await eachDone(students, concurrency, async ([student, own]) => byStudent.set(student, await uploadsOf(own)));
  return {
    byStudent,
    requireNoFault() {
      if (faults.length > 0) throw faults[0];
    },
  };
}

/** S3's times are in whole seconds. Within one, the copies of a file are in the order in which they were made. */
const oldestFirst = (a: Copy, b: Copy): number => a.time - b.time || a.number - b.number;

async function withNewestCopy(bucket: Bucket, run: string, file: StudentFile, copies: Copy[]): Promise<Copy[]> {
  const version = digestOf(file.version);
  if (copies.at(-1)?.version === version) return copies;

  const { body = new Uint8Array(), modifiedAt: time, size } = asListed(file, await bucket.get(file.key, MOST_BYTES));
  const number = Math.max(0, ...copies.map((copy) => copy.number)) + 1;
  const key = `${copiesFolder(run)}${digestOf(file.key)}/${number}-${time}-${size}-${version}`;
  await bucket.put(key, body);
  return [...copies, { key, file: digestOf(file.key), number, time, size, version }];
}
