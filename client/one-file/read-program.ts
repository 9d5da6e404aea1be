import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { languages } from '../../assignment/languages.ts';
import { inputError } from '../../engine/grader-error.ts';
import { allOf } from '../../engine/wording.ts';
import { type HandedInFile, handedInAs } from '../../marking/lms/download/download.ts';
import { type FoundSource, findSource } from '../../marking/lms/download/programs/find-source.ts';
import { leftOutNotes } from '../../marking/lms/download/programs/left-out-notes.ts';
import { whatItIs } from '../../marking/lms/download/programs/why-no-source.ts';
import { isInLanguage, isWantedName, type Wanted } from '../../marking/lms/download/wanted.ts';
import type { Work } from '../../marking/marks/student-record.ts';
import { openArchive } from '../../pipeline/exam/files/open-archive.ts';
import { info, warning } from '../../views/notice.ts';
import { reading } from '../disk/file-errors.ts';
import type { Reporter } from '../reporter.ts';

export type Program = Pick<Work, 'files' | 'source' | 'message' | 'wantedFile'>;

/** One source file, with its other files from the same folder. Only for a student's own try is all of that theirs. */
export async function readProgram(
  path: string,
  wanted: Wanted,
  reporter: Reporter,
  isOwnTry = false,
): Promise<Program> {
  const file = fileAt(path);
  const neighbours = filesIn(dirname(path));
  // Beside `ann.py` lies the work of others.
  const others = isOwnTry && isWantedName(file.path, wanted) ? { beside: neighbours } : { spare: neighbours };
  const found = await findSource([file], openArchive, wanted, others);
  const { source, built, wantedFile } = found;
  if (!source) throw inputError(path, undefined, whyNoProgram(found, wanted));
  reporter.tell(...leftOutNotes(found, wanted).map(warning));
  const files = built.map((each) => each.path);
  if (wanted.isProject && files.length > 1)
    reporter.tell(info(`Taken from the same folder: ${allOf(files.slice(1))}.`));
  return { files, source, message: '', wantedFile };
}

function whyNoProgram({ files, message }: FoundSource, wanted: Wanted): string {
  if (files.some((path) => isInLanguage(path, wanted))) return message;
  const cause = `this is not a ${languages[wanted.language].name} file.${wanted.isProject ? whatItIs(files, wanted) : ''}`;
  return `${cause} Give one program, called ${wanted.file}, or a folder, zip or tar of a class's work.`;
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
