import { folded } from '../../../assignment/spelling.ts';
import { mayBeProgram } from './download.ts';
import { GRADESCOPE_METADATA, isGradescopeFolder } from './layouts/gradescope.ts';
import { isLmsPath } from './layouts/lms-path.ts';

/** The first folder of a path, or the name of a loose zip. Hidden ones do not count. */
const FOLDER_OR_ZIP = /^(?<name>[^./][^/]*?)(?:\/|\.zip$)/i;
const LOOSE_C_FILE = /^[^/]+\.c$/i;
/** What a student calls a part of their own project. */
const PROJECT_FOLDER = /^(src|source|code|project|boggle.*)$/i;
const PROJECT_FILE = /boggle|^main\./i;
/** Fewer loose C files than this could well be one student's. */
const FEWEST_LOOSE_STUDENTS = 3;

/**
 * The folders that wrap the whole download, as a prefix such as `outer/inner/`, or ''.
 * A download of one student looks much like a wrapped one. So a folder is only a wrapper if it is not a student's,
 * and holds what look like students. `known` are the names already in the run, folded.
 */
export function wrapperOf(paths: readonly string[], known: ReadonlySet<string>): string {
  // A stray note beside the wrapper is no reason to take the wrapper for a student.
  const work = paths.filter((path) => path.includes('/') || mayBeProgram(path) || isFromLms(path));
  const folder = folderAroundAll(work);
  if (folder === undefined || isStudentFolder(folder, known)) return '';

  const prefix = `${folder}/`;
  const inside = work.map((path) => path.slice(prefix.length));
  return holdsStudents(inside) ? prefix + wrapperOf(inside, known) : '';
}

const isFromLms = (path: string): boolean => path === GRADESCOPE_METADATA || isLmsPath(path);

function folderAroundAll(paths: readonly string[]): string | undefined {
  const folder = paths[0]?.split('/')[0];
  return paths.every((path) => path.startsWith(`${folder}/`)) ? folder : undefined;
}

const isStudentFolder = (name: string, known: ReadonlySet<string>): boolean =>
  isLmsPath(`${name}/`) || isGradescopeFolder(name) || known.has(folded(name));

/** Whether the contents of a folder are a class, and not one student's project. The surest sign comes first. */
function holdsStudents(paths: readonly string[]): boolean {
  if (paths.some(isFromLms)) return true;

  const namesWithPrograms = foldersAndZipsIn(paths.filter(mayBeProgram));
  if (namesWithPrograms.filter(mayNameStudent).length > 1) return true;

  const looseCFiles = paths.filter((path) => LOOSE_C_FILE.test(path));
  if (looseCFiles.some((name) => PROJECT_FILE.test(name))) return false;
  if (looseCFiles.length > 0) return looseCFiles.length >= FEWEST_LOOSE_STUDENTS;

  const names = foldersAndZipsIn(paths);
  return names.length > 0 && names.every(mayNameStudent);
}

const mayNameStudent = (name: string): boolean => !PROJECT_FOLDER.test(name);

/** Their names, once each. */
function foldersAndZipsIn(paths: readonly string[]): string[] {
  const names = paths.flatMap((path) => FOLDER_OR_ZIP.exec(path)?.groups?.name ?? []);
  return [...new Set(names)];
}
