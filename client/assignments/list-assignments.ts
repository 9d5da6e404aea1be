// Finds the assignments below a folder. That may be someone's home folder, so the search is bounded.

import { type Dirent, readdirSync } from 'node:fs';
import { join, posix } from 'node:path';
import { examCourse, type LanguageId, type PresetName } from '../../assignment/course.ts';
import { ASSIGNMENT_FILE, MARKING_FILE } from '../../assignment/read-settings.ts';
import { GraderError } from '../../engine/grader-error.ts';
import { byName } from '../../marking/names.ts';
import { isSkipped } from '../../pipeline/exam/files/kept-files.ts';
import { THE_FOLDER_ITSELF, withShortPaths } from './assignment-folder.ts';
import { caseNamesIn, courseIn } from './read-cases.ts';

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
/** A folder of more than this is taken for pairs to grade. */
const MOST_CASES = 2000;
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
    if (contents.hasSettings) {
      found.push(path);
    } else if (holdsCases(join(root, path), contents)) {
      if (contents.folders.length <= MOST_CASES) found.push(path);
    } else if (depth < DEEPEST) {
      const names = contents.folders.slice(0, MOST_FOLDERS - waiting.length);
      waiting.push(...names.map((name) => ({ path: posix.join(path, name), depth: depth + 1 })));
    }
  }
  return found.sort(byName);
}

interface Contents {
  readonly hasSettings: boolean;
  readonly hasBoard: boolean;
  readonly hasWords: boolean;
  readonly folders: readonly string[];
}

function contentsOf(folder: string): Contents {
  const children = childrenOf(folder);
  const has = (wanted: string): boolean => children.some(({ name }) => name.toLowerCase() === wanted);
  const isPackage = has('package.json');
  return {
    hasSettings: has(ASSIGNMENT_FILE) || has(MARKING_FILE),
    hasBoard: has('board.txt'),
    hasWords: has('words.txt'),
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

/** A lone pair is no assignment, and does not make one of the folder that it lies in. */
function holdsCases(folder: string, { hasBoard, folders }: Contents): boolean {
  const sample = folders.filter((name) => name.toLowerCase() !== 'provided').slice(0, FOLDERS_SAMPLED);
  const inside = sample.map((name) => contentsOf(join(folder, name)));
  if (inside.some(({ hasSettings }) => hasSettings)) return false;
  if (hasBoard && inside.some(({ hasWords }) => hasWords)) return true;
  return inside.filter((each) => each.hasBoard).length > sample.length / 2;
}

function describe(root: string, path: string): ListedAssignment {
  const folder = join(root, path);
  let course = examCourse;
  try {
    course = courseIn(folder);
    refuseHugeFolder(folder);
    return {
      path,
      preset: course.preset,
      language: course.program.language,
      cases: caseNamesIn(folder, course).length,
    };
  } catch (error) {
    if (!(error instanceof GraderError)) throw error;
    const fault = withShortPaths(error.message, folder);
    return { path, preset: course.preset, language: course.program.language, cases: 0, fault };
  }
}

/** Counting the cases lists every file, and a stray assignment.yaml may lie at the top of a whole disk. */
function refuseHugeFolder(top: string): void {
  const folders = [top];
  for (const folder of folders) {
    for (const child of childrenOf(folder)) {
      if (child.isDirectory() && !isSkipped(child.name)) folders.push(join(folder, child.name));
    }
    if (folders.length > MOST_FOLDERS) {
      throw new GraderError(
        'bad-input',
        `It holds more than ${MOST_FOLDERS} folders. Give the cases a folder of their own.`,
      );
    }
  }
}
