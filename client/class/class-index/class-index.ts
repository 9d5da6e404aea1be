// What a list of a class shows, worked out once. It is only ever used as far as the records are still those that it
// was made from, so it may be lost or outdated at any time.
import type { Work } from '../../../marking/marks/student-record.ts';
import type { SimilarInClass } from '../../../marking/similar/with-similar-programs.ts';
import type { ListedStudent } from '../listed-student.ts';

export interface IndexedStudent extends Pick<Work, 'name' | 'lms'> {
  readonly folder: string;
  /** Of their record. */
  readonly version: string;
  /** The digest of all that is theirs and bears on other students: their name, their id and their program. */
  readonly work: string;
  /** The digest of their rows, where the mark still depends on those. */
  readonly rows?: string;
  /** How many programs are like theirs, listed or not. */
  readonly similarCount: number;
  readonly listed: ListedStudent;
}

export interface ClassIndex {
  /** Of the run's record. */
  readonly runVersion: string;
  readonly fromInbox: boolean;
  /** The digest of all that the likeness of the programs depends on. */
  readonly programs: string;
  /** In order of name. */
  readonly students: readonly IndexedStudent[];
}

export function similarIn(students: readonly IndexedStudent[]): SimilarInClass {
  const alike = students.filter(({ similarCount }) => similarCount > 0);
  return new Map(
    alike.map(({ listed, similarCount }) => [listed.student, { similar: listed.similar, count: similarCount }]),
  );
}
