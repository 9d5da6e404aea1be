// What the instructor adds to every build.

import { basename, join } from 'node:path';
import type { Course } from '../../assignment/course.ts';
import { languageOf } from '../../assignment/languages.ts';
import { didYouMean } from '../../assignment/spelling.ts';
import { inputError } from '../../engine/grader-error.ts';
import type { ProvidedFile } from '../../marking/marks/marked-run.ts';
import { nameIn, providedInUse } from '../../marking/provided-files.ts';
import type { Folder } from './files/folder.ts';
import type { Listener } from './files/listener.ts';
import { readBytes, readInstructorsFile } from './files/readable-file.ts';

/** The driver and the support classes that a course's preset adds to every build. */
export type PresetFiles = (course: Course) => readonly ProvidedFile[];

/** A handout is of no use to a program. */
export const isDocument = (path: string): boolean => /\.(pdf|docx?|pptx?|odt|rtf|md)$/i.test(path);

/** They are stored with the run, and each program is given a copy. */
export const MOST_PROVIDED_MIB = 64;

/** The files in `provided/`, with those of the preset. Undefined where there are none. */
export function readProvided(
  folder: Folder,
  course: Course,
  presetFiles: PresetFiles,
  listener: Listener,
): ProvidedFile[] | undefined {
  const found = folder.findFolder('provided', listener);
  const own = found ? filesIn(found, course, listener) : [];
  const provided = withPresetFiles(presetFiles(course), own);
  const { main } = course.program;
  const names = providedInUse({ course, provided }).map(({ file }) => nameIn(file));
  if (main === undefined || names.includes(main)) return provided;
  const cause = `program.main is "${main}", and there is no such driver here.${didYouMean(main, names)}`;
  throw inputError(join(folder.path, 'provided'), undefined, cause);
}

/** The instructor's own file of the same name wins. */
function withPresetFiles(ofPreset: readonly ProvidedFile[], own: readonly ProvidedFile[]): ProvidedFile[] | undefined {
  const replaced = new Set(own.map(({ file }) => basename(file)));
  const files = [...ofPreset.filter(({ file }) => !replaced.has(file)), ...own];
  return files.length > 0 ? files : undefined;
}

function filesIn(folder: Folder, course: Course, listener: Listener): ProvidedFile[] {
  const entries = folder.list(listener).filter(({ path }) => !isDocument(path));
  if (entries.reduce((sum, { size }) => sum + size, 0) > MOST_PROVIDED_MIB * 2 ** 20) {
    throw inputError(
      folder.path,
      undefined,
      `it holds more than ${MOST_PROVIDED_MIB} MiB. Keep only what programs need in it.`,
    );
  }
  return entries.map(({ path: file }) => {
    const found = folder.fileAt(file);
    if (languageOf(course).sourceFile.test(file)) return { file, source: readInstructorsFile(found) };
    return { file, source: '', base64: Buffer.from(readBytes(found, MOST_PROVIDED_MIB)).toString('base64') };
  });
}
