// What the instructor adds to every build.
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Course } from '../../assignment/course.ts';
import { languageOf } from '../../assignment/languages.ts';
import { didYouMean } from '../../assignment/spelling.ts';
import { inputError } from '../../engine/grader-error.ts';
import type { ProvidedFile } from '../../marking/marks/marked-run.ts';
import { nameIn, providedInUse } from '../../marking/provided-files.ts';
import { fileBeside } from '../disk/file-beside.ts';
import { reading } from '../disk/file-errors.ts';
import { listFolder } from '../disk/list-folder.ts';
import { readInstructorsFile } from '../disk/read-file.ts';
import type { Reporter } from '../reporter.ts';
import { withPresetFiles } from './preset-files.ts';

/** A handout is of no use to a program. */
const document = /\.(pdf|docx?|pptx?|odt|rtf|md)$/i;

/** They are stored with the run, and each program is given a copy. */
const MOST_MIB = 64;

/** The files in `provided/`, with those of the preset. Undefined where there are none. */
export function readProvided(folder: string, course: Course, reporter: Reporter): ProvidedFile[] | undefined {
  const path = fileBeside(folder, 'provided', reporter);
  const own = path !== undefined && statSync(path).isDirectory() ? filesIn(path, course, reporter) : [];
  const provided = withPresetFiles(course, own);
  const { main } = course.program;
  const names = providedInUse({ course, provided }).map(({ file }) => nameIn(file));
  if (main === undefined || names.includes(main)) return provided;
  const cause = `program.main is "${main}", and there is no such driver here.${didYouMean(main, names)}`;
  throw inputError(join(folder, 'provided'), undefined, cause);
}

function filesIn(folder: string, course: Course, reporter: Reporter): ProvidedFile[] {
  const entries = listFolder(folder, reporter).entries.filter(({ path }) => !document.test(path));
  if (entries.reduce((sum, { size }) => sum + size, 0) > MOST_MIB * 2 ** 20) {
    throw inputError(folder, undefined, `it holds more than ${MOST_MIB} MiB. Keep only what programs need in it.`);
  }
  return entries.map(({ path: file }) => {
    const path = join(folder, file);
    if (languageOf(course).sourceFile.test(file)) return { file, source: readInstructorsFile(path) };
    return { file, source: '', base64: reading(path, () => readFileSync(path)).toString('base64') };
  });
}
