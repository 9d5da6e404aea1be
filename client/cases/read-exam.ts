import type { Exam } from '../../marking/exam.ts';
import type { RunRecord } from '../../marking/marks/run-record.ts';
import type { Folder } from '../../pipeline/exam/files/folder.ts';
import { examFrom } from '../../pipeline/exam/read-exam.ts';
import { asFolder } from '../disk/folder.ts';
import type { Reporter } from '../reporter.ts';
import { presetFiles } from './preset-files.ts';
import { type CourseOptions, readAssignment } from './read-assignment.ts';

/** The cases that a class is marked against, from the disk or from a run. */
export interface CaseSource {
  readonly folder: Folder;
  readExam(reporter: Reporter, earlier?: RunRecord): Promise<Exam>;
}

/** `earlier` is the run that the exam is for, where that has been marked before. */
export async function readExam(
  source: string | Folder,
  reporter: Reporter,
  earlier?: RunRecord,
  options?: CourseOptions,
): Promise<Exam> {
  const folder = asFolder(source);
  const assignment = readAssignment(folder, reporter, options);
  const home = options?.config === undefined ? folder : asFolder(assignment.folder);
  return examFrom({ folder, assignment, home, presetFiles }, reporter, earlier);
}
