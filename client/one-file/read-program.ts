import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { inputError } from '../../engine/grader-error.ts';
import { type HandedInFile, handedInAs } from '../../marking/lms/download/download.ts';
import { isCFile } from '../../marking/lms/download/file-kinds.ts';
import { type FoundSource, findSource } from '../../marking/lms/download/programs/find-source.ts';
import { leftOutNotes } from '../../marking/lms/download/programs/left-out-notes.ts';
import type { Work } from '../../marking/marks/student-record.ts';
import { REQUIRED_FILE } from '../../marking/marks/work-out-marks.ts';
import { warning } from '../../views/notice.ts';
import { reading } from '../disk/file-errors.ts';
import { openArchive } from '../marks/open-download.ts';
import type { Reporter } from '../reporter.ts';

export type Program = Pick<Work, 'files' | 'source' | 'message'>;

/** One source file, with the files beside it that it includes. No other file is read. */
export async function readProgram(path: string, reporter: Reporter): Promise<Program> {
  const found = await findSource([fileAt(path)], openArchive, filesIn(dirname(path)));
  if (!found.source) throw inputError(path, undefined, whyNoProgram(found));
  reporter.tell(...leftOutNotes(found).map(warning));
  return { files: found.built.map((file) => file.path), source: found.source, message: '' };
}

function whyNoProgram({ leftOut, message }: FoundSource): string {
  const isTooLarge = leftOut.some(({ path }) => isCFile(path));
  if (isTooLarge) return message;
  return `this is not a C file. Give one program, called ${REQUIRED_FILE}, or a folder, zip or tar of a class's work.`;
}

function filesIn(folder: string): HandedInFile[] {
  const paths = reading(folder, () => readdirSync(folder)).map((name) => join(folder, name));
  return paths.filter((path) => existsSync(path) && statSync(path).isFile()).map(fileAt);
}

function fileAt(path: string): HandedInFile {
  const { size } = reading(path, () => statSync(path));
  const read = async (): Promise<Uint8Array> => reading(path, () => readFileSync(path));
  return handedInAs(basename(path).normalize('NFC'), { path, size, read });
}
