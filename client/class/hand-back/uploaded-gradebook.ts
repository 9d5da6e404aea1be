// A gradebook that came as bytes. It is never put on disk.
import { type AssignmentChoices, assignmentChoices } from '../../../marking/lms/gradebook/fill-gradebook.ts';
import type { MarkedRun } from '../../../marking/marks/marked-run.ts';
import { fileOfBytes, readInstructorsFile } from '../../../pipeline/exam/files/readable-file.ts';
import { gradebookFiller } from '../../marks/marks-formatter.ts';
import type { MarkFormatOptions } from '../../options.ts';

export { MOST_MIB as MOST_GRADEBOOK_MIB } from '../../../pipeline/exam/files/readable-file.ts';
export type { AssignmentChoices };

export interface UploadedGradebook {
  /** As the user knows it. */
  readonly name: string;
  readonly bytes: Uint8Array;
}

export const assignmentsIn = ({ name, bytes }: UploadedGradebook): AssignmentChoices =>
  assignmentChoices(readInstructorsFile(fileOfBytes(name, bytes)), name);

/** What `marks --gradebook` prints. */
export const filledGradebook = (
  { name, bytes }: UploadedGradebook,
  run: MarkedRun,
  options: MarkFormatOptions,
): string => gradebookFiller(fileOfBytes(name, bytes), options)(run);
