// submissions/<run>/<student>/<case>/: each trial goes to the pipeline as a submission, with the program's output.
import type { Case } from '../../../marking/cases/case.ts';
import type { StudentRecord } from '../../../marking/marks/student-record.ts';
import type { Attempt } from '../../../marking/output/ending.ts';
import { inputKey, runFolder, type SubmissionFile, submissionFiles } from '../../keys.ts';
import type { FileVersions } from '../../list-files.ts';
import type { SubmissionId, Versions } from '../../row.ts';
import { toJsonBytes } from '../../stored-json.ts';
import type { Bucket } from '../../stores.ts';
import type { StudentId } from './records.ts';

/** Tells the files that marking stored from a user's own, even when the records that listed them are gone. */
export const ORIGIN = 'mark';

export const submissionOf = ({ run, folder }: StudentId, caseName: string): SubmissionId => ({
  run,
  path: `${folder}/${caseName}`,
});

export const trialKeys = (student: StudentId, caseName: string): string[] =>
  submissionFiles.map((file) => inputKey(submissionOf(student, caseName), file));

export const studentFolder = ({ run, folder }: StudentId): string => `${runFolder('submissions', run)}${folder}/`;

/** The files of a whole run, by the folder directly below it. */
export function byStudentFolder(run: string, files: FileVersions): Map<string, FileVersions> {
  const folders = new Map<string, Map<string, string>>();
  for (const [key, version] of files) {
    const [folder = ''] = key.slice(runFolder('submissions', run).length).split('/', 1);
    folders.set(folder, (folders.get(folder) ?? new Map<string, string>()).set(key, version));
  }
  return folders;
}

/** True also of a file that has gone since it was listed. */
export async function wasStoredByMarking(bucket: Bucket, key: string): Promise<boolean> {
  const found = await bucket.head(key);
  return !found || found.origin === ORIGIN;
}

/**
 * Those of a student's files that marking may remove or replace. A user may have graded pairs into the same folder.
 * The first release gave its files no origin, so they are known by the names of their cases.
 */
export async function ownFiles(
  bucket: Bucket,
  run: string,
  record: StudentRecord,
  listed: FileVersions,
  caseNames: readonly string[],
): Promise<FileVersions> {
  const names = new Set([...caseNames, ...record.trials.map((trial) => trial.case)]);
  const known = new Set([...names].flatMap((name) => trialKeys({ run, folder: record.folder }, name)));
  const own = new Map<string, string>();
  for (const [key, version] of listed) {
    if (known.has(key) || (await wasStoredByMarking(bucket, key))) own.set(key, version);
  }
  return own;
}

/** Stores one attempt as a submission, and returns the versions of its files. */
export async function submitAttempt(
  bucket: Bucket,
  student: StudentId,
  testCase: Case,
  { printed, ending }: Attempt,
): Promise<Versions> {
  // The ending goes before the output, so that no row ever says that a program which hung has passed.
  const files: [SubmissionFile, Uint8Array][] = [
    ['ending.json', toJsonBytes(ending)],
    ['output.txt', printed],
    ['words.txt', Buffer.from(testCase.words)],
    ['board.txt', Buffer.from(testCase.board)],
  ];
  const versions: Record<string, string> = {};
  for (const [name, body] of files) {
    versions[name] = await bucket.put(inputKey(submissionOf(student, testCase.name), name), body, ORIGIN);
  }
  return versions;
}
