import type { IncomingWork } from '../../../marks/merging/incoming-work.ts';
import type { DownloadFile } from '../download.ts';

/** The student who handed a file in, and on which attempt. */
export type Owner = Pick<
  IncomingWork,
  'name' | 'lms' | 'attempt' | 'flaggedLate' | 'submittedAt' | 'inactiveAttempts' | 'assignmentPrefix'
>;

/** What a path in a download says. */
export interface OwnedPath {
  readonly owner: Owner;
  /**
   * The path within the student's work, with the system's renaming undone.
   * It is empty for the student's folder itself, and for the system's own notes.
   */
  readonly ownPath: string;
  /** As in `HandedInFile`. */
  readonly listedPath?: string;
  /** The system says that this attempt does not count. */
  readonly isInactive?: boolean;
}

export interface OwnedFile extends OwnedPath {
  /** Absent for a student whom the system lists, whether or not they have files. */
  readonly file?: DownloadFile;
}

export interface FilesByOwner {
  /** A group's file is here once for each member. */
  readonly owned: readonly OwnedFile[];
  /** The files that belong to nobody. */
  readonly strays: readonly DownloadFile[];
  /** For the instructor. */
  readonly notes: readonly string[];
}

/** A time without a zone as the number of an attempt. Any zone will do for putting attempts in order. */
export const attemptAt = (time: string): number => Date.parse(`${time}Z`);

/** Work that the system lists and the download lacks. Reading it fails, so the student gets no mark rather than 0. */
export function missingFile(owner: Owner, ownPath: string, why: string): OwnedFile {
  return { owner, ownPath, file: { path: ownPath, size: 0, read: () => Promise.reject(new Error(why)) } };
}
