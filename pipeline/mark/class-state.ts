import { GraderError } from '../../engine/grader-error.ts';
import type { RunRecord } from '../../marking/marks/run-record.ts';
import type { StudentRecord } from '../../marking/marks/student-record.ts';
import type { FileVersions } from '../list-files.ts';
import type { Bucket } from '../stores.ts';
import { recordsOf, type StoredMarking } from './stored/records.ts';
import { byStudentFolder, ownFiles, wasStoredByMarking } from './stored/trial-files.ts';
import type { StudentState } from './what-holds.ts';

export interface Class {
  readonly name: string;
  readonly run: RunRecord;
  readonly records: readonly StudentRecord[];
  /** Every file of the run. */
  readonly files: FileVersions;
}

/** Each student's state, from one listing of the whole run. */
export async function statesOf(
  bucket: Bucket,
  { name, run, records, files }: Class,
  formerCases: readonly string[] = [],
): Promise<StudentState[]> {
  const caseNames = [...run.cases.map((testCase) => testCase.name), ...formerCases];
  const folders = byStudentFolder(name, files);
  const states: StudentState[] = [];
  for (const record of records) {
    const own = await ownFiles(bucket, name, record, folders.get(record.folder) ?? new Map(), caseNames);
    states.push({ id: { run: name, folder: record.folder }, run, record, files: own });
  }
  return states;
}

/** A run of graded pairs cannot become a marked one. What an interrupted marking left behind is no obstacle. */
export async function refuseRunOfPairs(
  bucket: Bucket,
  name: string,
  stored: StoredMarking,
  files: FileVersions,
): Promise<void> {
  if (stored.run) return;
  const students = new Set(recordsOf(stored).map(({ folder }) => folder));
  for (const [folder, inFolder] of byStudentFolder(name, files)) {
    if (students.has(folder)) continue;
    for (const key of inFolder.keys()) {
      if (await wasStoredByMarking(bucket, key)) continue;
      const message = `The run "${name}" holds files that mark did not put there. Give another --run.`;
      throw new GraderError('wrong-kind-of-run', message);
    }
  }
}
