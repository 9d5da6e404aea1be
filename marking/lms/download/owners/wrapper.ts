import { folded } from '../../../../assignment/spelling.ts';
import { baseName, isArchive, withoutEnding } from '../file-kinds.ts';
import { GRADESCOPE_METADATA, isGradescopeFolder } from '../layouts/gradescope.ts';
import { isLmsPath } from '../layouts/lms-path.ts';
import { SUBMITTY_SETTINGS } from '../layouts/submitty.ts';
import { mayNameSomeoneElse } from '../name-words.ts';
import { hasStem, isBesideThePoint, isInLanguage, isWantedName, mayBeProgram, type Wanted } from '../wanted.ts';

/** What a student calls a part of their own project. */
const PROJECT_FOLDER = /^(src|source|code|project|boggle.*)$/i;
/** The same, where a program may have several files. */
const PART_FOLDER =
  /^(main|java|python|app|game|com|org|edu|libs?|inc|include|headers|utils?|helpers?|models?|tests?|bin|out|build|target|v?env|__pycache__|cmake-build-.*|data|docs?|res|resources)$/i;
const PROJECT_FILE = /boggle|^main\./i;
/** Fewer loose source files than this could well be one student's. */
const FEWEST_LOOSE_STUDENTS = 3;

/**
 * The folders that wrap the whole download, as a prefix such as `outer/inner/`, or ''.
 * A download of one student looks much like a wrapped one. So a folder is only a wrapper if it is not a student's,
 * and holds what look like students. `known` are the names already in the run, folded.
 */
export function wrapperOf(paths: readonly string[], known: ReadonlySet<string>, wanted: Wanted): string {
  const { folder, inside } = folderAroundWork(paths, wanted);
  if (folder === undefined || isStudentFolder(folder, known)) return '';
  return holdsStudents(inside, wanted) ? `${folder}/${wrapperOf(inside, known, wanted)}` : '';
}

/** Every prefix that could wrap the download, whatever its layout. The first is ''. */
export function possibleWrappers(paths: readonly string[], known: ReadonlySet<string>, wanted: Wanted): string[] {
  const { folder, inside } = folderAroundWork(paths, wanted);
  const isInProjectFolder = (path: string): boolean =>
    path.includes('/') && !mayNameStudent(path.split('/')[0] ?? '', wanted);
  if (folder === undefined || known.has(folded(folder)) || inside.every(isInProjectFolder)) return [''];
  return ['', ...possibleWrappers(inside, known, wanted).map((inner) => `${folder}/${inner}`)];
}

/** The one folder that holds all the work, if there is one, and the paths within it. */
function folderAroundWork(paths: readonly string[], wanted: Wanted): { folder?: string; inside: string[] } {
  // A stray note beside the wrapper is no reason to take the wrapper for a student.
  const work = paths.filter(
    (path) => path.includes('/') || (mayBeProgram(path, wanted) && !isBesideThePoint(path, wanted)) || isFromLms(path),
  );
  const folder = work[0]?.split('/')[0];
  if (!work.every((path) => path.startsWith(`${folder}/`))) return { inside: [] };
  return { folder, inside: work.map((path) => path.slice(`${folder}/`.length)) };
}

const isFromLms = (path: string): boolean => path === GRADESCOPE_METADATA || isLmsPath(path);

const isStudentFolder = (name: string, known: ReadonlySet<string>): boolean =>
  isLmsPath(`${name}/`) || isGradescopeFolder(name) || known.has(folded(name));

/** Whether the contents of a folder are a class, and not one student's project. The surest sign comes first. */
function holdsStudents(paths: readonly string[], wanted: Wanted): boolean {
  if (paths.includes(SUBMITTY_SETTINGS)) return false;
  if (paths.some(isFromLms)) return true;

  const isStudents = (name: string): boolean => mayNameStudent(name, wanted);
  const programs = paths.filter((path) => mayBeProgram(path, wanted) && !isBesideThePoint(path, wanted));
  if (wanted.isProject && hasProgramAboveItsParts(programs, wanted)) return false;
  if (foldersAndArchivesIn(programs).filter(isStudents).length > 1) return true;

  const looseFiles = programs.filter((path) => isInLanguage(path, wanted) && !path.includes('/'));
  if (looseFiles.some((name) => PROJECT_FILE.test(name) || hasStem(name, wanted))) return false;
  if (looseFiles.length > 0) return looseFiles.length >= FEWEST_LOOSE_STUDENTS;

  const [onlyProgram = '', another] = programs;
  const isOneArchive = another === undefined && isArchive(onlyProgram) && !onlyProgram.includes('/');
  // `ann/work.zip` is Ann's, and `download/ann.zip` is too.
  if (isOneArchive && !mayNameSomeoneElse(onlyProgram, '')) return false;

  const names = foldersAndArchivesIn(paths);
  return names.length > 0 && names.every(isStudents);
}

/** As in `Board.java`, `dice/Die.java` and `words/Trie.java`. In a class, others would have a file of that name too. */
function hasProgramAboveItsParts(paths: readonly string[], wanted: Wanted): boolean {
  const [program, namesake] = paths.filter((path) => isWantedName(baseName(path), wanted));
  return program !== undefined && !program.includes('/') && namesake === undefined && !paths.some(isArchive);
}

export const mayNameStudent = (name: string, { isProject }: Wanted): boolean =>
  !PROJECT_FOLDER.test(name) && !(isProject && PART_FOLDER.test(name));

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
