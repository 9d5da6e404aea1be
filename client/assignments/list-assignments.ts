// Finds the assignments below a folder. That may be someone's home folder, so the search is bounded.
import { type Dirent, readdirSync } from 'node:fs';
import { join, posix } from 'node:path';
import { courseOf, examCourse, type LanguageId, type PresetName } from '../../assignment/course.ts';
import { ASSIGNMENT_FILE, MARKING_FILE } from '../../assignment/read-settings.ts';
import { GraderError } from '../../engine/grader-error.ts';
import { caseFolders } from '../../pipeline/exam/cases/case-folders.ts';
import { readAssignment } from '../cases/read-assignment.ts';
import { asFolder } from '../disk/folder.ts';
import { reporterFor } from '../reporter.ts';
import { THE_FOLDER_ITSELF } from './assignment-folder.ts';

export { assignmentFolder } from './assignment-folder.ts';

export interface ListedAssignment {
  /** Below the folder, with `/`. It is `.` for the folder itself. */
  readonly path: string;
  readonly preset: PresetName;
  readonly language: LanguageId;
  readonly cases: number;
  /** Why its settings or its cases cannot be read. */
  readonly fault?: string;
}

const DEEPEST = 3;
const MOST_FOLDERS = 3000;
/** So many of a folder's folders show whether it holds cases. */
const FOLDERS_SAMPLED = 20;

/** A package's tests may hold any number of cases. */
export const isNeverSearched = (name: string, isInAPackage: boolean): boolean =>
  /^(\..*|node_modules|dist|__MACOSX)$/s.test(name) || (isInAPackage && name === 'test');

export function listAssignments(folder: string): ListedAssignment[] {
  return findAssignments(folder).map((path) => describe(folder, path));
}

/** The nearest folders are searched first, so that a huge one does not hide its neighbours. */
export function findAssignments(root: string): string[] {
  const found: string[] = [];
  const waiting = [{ path: THE_FOLDER_ITSELF, depth: 0 }];
  for (const { path, depth } of waiting) {
    const contents = contentsOf(join(root, path));
    if (contents.hasSettings || holdsCases(join(root, path), contents)) {
      found.push(path);
    } else if (depth < DEEPEST) {
      const names = contents.folders.slice(0, MOST_FOLDERS - waiting.length);
      waiting.push(...names.map((name) => ({ path: posix.join(path, name), depth: depth + 1 })));
    }
  }
  return found.sort(new Intl.Collator('en', { numeric: true }).compare);
}

interface Contents {
  readonly hasSettings: boolean;
  readonly isACase: boolean;
  readonly folders: readonly string[];
}

function contentsOf(folder: string): Contents {
  const children = childrenOf(folder);
  const has = (wanted: string): boolean => children.some(({ name }) => name.toLowerCase() === wanted);
  const isPackage = has('package.json');
  return {
    hasSettings: has(ASSIGNMENT_FILE) || has(MARKING_FILE),
    isACase: has('board.txt') || has('words.txt'),
    folders: children
      .filter((child) => child.isDirectory() && !isNeverSearched(child.name, isPackage))
      .map(({ name }) => name),
  };
}

/** A folder that cannot be read holds nothing that could be used. */
function childrenOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

/** One stray case does not make an assignment of the folder that it lies in. */
function holdsCases(folder: string, { isACase, folders }: Contents): boolean {
  const sample = folders.filter((name) => name.toLowerCase() !== 'provided').slice(0, FOLDERS_SAMPLED);
  const inside = sample.map((name) => contentsOf(join(folder, name)));
  if (inside.some(({ hasSettings }) => hasSettings)) return false;
  const cases = inside.filter((each) => each.isACase).length;
  if (isACase) return cases > 0 || sample.length === 0;
  return cases > sample.length / 2;
}

function describe(root: string, path: string): ListedAssignment {
  const folder = asFolder(join(root, path));
  const unheard = reporterFor({});
  let course = examCourse;
  try {
    course = courseOf(readAssignment(folder, unheard).settings);
    const cases = caseFolders(folder, course, unheard).length;
    return { path, preset: course.preset, language: course.program.language, cases };
  } catch (error) {
    if (!(error instanceof GraderError)) throw error;
    return { path, preset: course.preset, language: course.program.language, cases: 0, fault: error.message };
  }
}
