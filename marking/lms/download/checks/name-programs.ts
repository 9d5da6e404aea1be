// How a refusal or a note points to the owners and programs that it doubts.
import { allOf, quotePath } from '../../../../engine/wording.ts';
import type { HandedInFile } from '../download.ts';
import type { StudentWork } from '../programs/student-work.ts';

const MOST_OWNERS_NAMED = 3;

/** The one that would be marked, and its rivals. */
export const programsOf = ({ program, rivals }: StudentWork): HandedInFile[] => (program ? [program, ...rivals] : []);

/** Where in the download these students' programs lie. */
export const programPathsOf = (students: readonly StudentWork[]): string[] =>
  students.flatMap(programsOf).map(({ origin }) => origin.path);

export const firstOwnersOf = (students: readonly StudentWork[]): string =>
  allOf(students.slice(0, MOST_OWNERS_NAMED).map(({ work }) => quotePath(work.name)));
