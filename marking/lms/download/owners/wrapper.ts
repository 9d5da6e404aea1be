import { folded } from '../../../../assignment/spelling.ts';
import { isArchive, isCFile, mayBeProgram, withoutEnding } from '../file-kinds.ts';
import { GRADESCOPE_METADATA, isGradescopeFolder } from '../layouts/gradescope.ts';
import { isLmsPath } from '../layouts/lms-path.ts';
import { SUBMITTY_SETTINGS } from '../layouts/submitty.ts';
import { mayNameSomeoneElse } from '../name-words.ts';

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
  const { folder, inside } = folderAroundWork(paths);
  if (folder === undefined || isStudentFolder(folder, known)) return '';
  return holdsStudents(inside) ? `${folder}/${wrapperOf(inside, known)}` : '';
}

/** Every prefix that could wrap the download, whatever its layout. The first is ''. */
export function possibleWrappers(paths: readonly string[], known: ReadonlySet<string>): string[] {
  const { folder, inside } = folderAroundWork(paths);
  if (folder === undefined || known.has(folded(folder)) || inside.every(isInProjectFolder)) return [''];
  return ['', ...possibleWrappers(inside, known).map((inner) => `${folder}/${inner}`)];
}

const isInProjectFolder = (path: string): boolean => path.includes('/') && !mayNameStudent(path.split('/')[0] ?? '');

/** The one folder that holds all the work, if there is one, and the paths within it. */
function folderAroundWork(paths: readonly string[]): { folder?: string; inside: string[] } {
  // A stray note beside the wrapper is no reason to take the wrapper for a student.
  const work = paths.filter((path) => path.includes('/') || mayBeProgram(path) || isFromLms(path));
  const folder = work[0]?.split('/')[0];
  if (!work.every((path) => path.startsWith(`${folder}/`))) return { inside: [] };
  return { folder, inside: work.map((path) => path.slice(`${folder}/`.length)) };
}

const isFromLms = (path: string): boolean => path === GRADESCOPE_METADATA || isLmsPath(path);

const isStudentFolder = (name: string, known: ReadonlySet<string>): boolean =>
  isLmsPath(`${name}/`) || isGradescopeFolder(name) || known.has(folded(name));

/** Whether the contents of a folder are a class, and not one student's project. The surest sign comes first. */
function holdsStudents(paths: readonly string[]): boolean {
  if (paths.includes(SUBMITTY_SETTINGS)) return false;
  if (paths.some(isFromLms)) return true;

  const namesWithPrograms = foldersAndArchivesIn(paths.filter(mayBeProgram));
  if (namesWithPrograms.filter(mayNameStudent).length > 1) return true;

  const looseCFiles = paths.filter((path) => isCFile(path) && !path.includes('/'));
  if (looseCFiles.some((name) => PROJECT_FILE.test(name))) return false;
  if (looseCFiles.length > 0) return looseCFiles.length >= FEWEST_LOOSE_STUDENTS;

  const [onlyProgram = '', another] = paths.filter(mayBeProgram);
  const isOneArchive = another === undefined && isArchive(onlyProgram) && !onlyProgram.includes('/');
  // `ann/work.zip` is Ann's, and `download/ann.zip` is too.
  if (isOneArchive && !mayNameSomeoneElse(onlyProgram, '')) return false;

  const names = foldersAndArchivesIn(paths);
  return names.length > 0 && names.every(mayNameStudent);
}

const mayNameStudent = (name: string): boolean => !PROJECT_FOLDER.test(name);

/** The names of the first folders, and of the loose archives, once each. Hidden ones do not count. */
function foldersAndArchivesIn(paths: readonly string[]): string[] {
  const names = new Set<string>();
  for (const path of paths) {
    if (path.startsWith('.')) continue;
    if (path.includes('/')) names.add(path.slice(0, path.indexOf('/')));
    else if (isArchive(path)) names.add(withoutEnding(path));
  }
  return [...names];
}
