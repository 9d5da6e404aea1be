import type { Work } from '../../marks/student-record.ts';
import type { DownloadFile } from './download.ts';

/** The student who handed a file in, and on which attempt. */
export type Owner = Pick<Work, 'name' | 'lms' | 'attempt' | 'flaggedLate' | 'submittedAt'>;

/** What a path in a download says. */
export interface OwnedPath {
  readonly owner: Owner;
  /**
   * The path within the student's work, with the system's renaming undone.
   * It is empty for the student's folder itself, and for the system's own notes.
   */
  readonly ownPath: string;
}

export interface OwnedFile extends OwnedPath {
  /** Absent for a student whom the system lists, whether or not they have files. */
  readonly file?: DownloadFile;
}
