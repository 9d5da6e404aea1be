// What the course asks each student to hand in.
import { courseOf, examCourse, type LanguageId } from '../../../assignment/course.ts';
import { programFiles } from '../../../assignment/resolve-course.ts';
import type { Settings } from '../../../assignment/settings.ts';
import type { ProvidedFile } from '../../marks/marked-run.ts';
import { baseName, isArchive } from './file-kinds.ts';

export interface Wanted {
  readonly language: LanguageId;
  /** What the program must be called. */
  readonly file: string;
  /** The same without its ending. */
  readonly stem: string;
  /** A program may be a project of several files. The exam's is one file, with what it includes. */
  readonly isProject: boolean;
  /** The source of the provided file that starts the program, where the student's own does not. */
  readonly driver?: string;
  /** The names of the instructor's files. */
  readonly provided: readonly string[];
}

interface Assignment {
  readonly settings: Pick<Settings, 'course'>;
  readonly provided?: readonly ProvidedFile[];
}

export function wantedBy({ settings, provided = [] }: Assignment): Wanted {
  const { language, file, main } = courseOf(settings).program;
  return {
    language,
    file,
    stem: file.replace(/\.[^.]*$/, ''),
    isProject: settings.course !== undefined,
    driver: main && (provided.find((each) => baseName(each.file) === main)?.source ?? ''),
    provided: provided.map((each) => baseName(each.file)),
  };
}

export const wantedByExam: Wanted = wantedBy({ settings: {} });

/** For a student's record, which says nothing where it was the exam's file. */
export const wantedFileOf = ({ file }: Wanted): { wantedFile?: string } =>
  file === examCourse.program.file ? {} : { wantedFile: file };

/** A file that could hold a program in the language, which a header cannot. */
export const isInLanguage = (path: string, { language }: Pick<Wanted, 'language'>): boolean =>
  programFiles[language].ending.test(path.toLowerCase());

/** A file in the language, or an archive, which may hold one. */
export const mayBeProgram = (path: string, wanted: Wanted): boolean => isInLanguage(path, wanted) || isArchive(path);

export const hasStem = (name: string, { stem }: Wanted): boolean => name.toLowerCase().includes(stem.toLowerCase());

/** In any letter case. */
export const isWantedName = (name: string, { file }: Wanted): boolean => name.toLowerCase() === file.toLowerCase();

/** What editors, build tools and package installers write into a project. */
const TOOLS_FOLDER =
  /(^|\/)(\.[^/]+|__pycache__|site-packages|dist-packages|\w*env\d*\/(bin|Scripts|lib|Lib|include)|CMakeFiles|cmake-build-[^/]+|(target|build)\/(classes|generated[^/]*|lib))\//;
const TEST = /(^|\/)([Tt]ests?\/|(test_|Test[A-Z]|conftest\.|tests?\.)[^/]*$)|(_tests?|Tests?|Tester)\.\w+$/;

export const isFromTools = (path: string, { isProject }: Wanted): boolean => isProject && TOOLS_FOLDER.test(path);

export const isProvided = (path: string, wanted: Wanted): boolean =>
  wanted.isProject && wanted.provided.includes(baseName(path)) && baseName(path) !== wanted.file;

/** A part of a project that is no part of the answer: a tool's file, a test, or a copy of the instructor's. */
export function isBesideThePoint(path: string, wanted: Wanted): boolean {
  if (isFromTools(path, wanted) || isProvided(path, wanted)) return true;
  return wanted.isProject && TEST.test(path) && !isWantedName(baseName(path), wanted);
}
