// Which files make up each case in a folder of cases.

import { posix } from 'node:path';
import type { Course } from '../../../assignment/course.ts';
import { GraderError } from '../../../engine/grader-error.ts';
import type { Entry } from '../../upload/archive/entry.ts';
import type { Folder } from '../files/folder.ts';
import type { Listener } from '../files/listener.ts';
import { refuseDictionary, unreadFiles } from './unread-files.ts';

const kinds = ['board', 'words', 'expected'] as const;
type Files = { [kind in (typeof kinds)[number]]?: Entry };

/** Its board may lie in a folder above. */
export interface CaseFolder extends Files {
  readonly name: string;
}

export const isOfACase = (path: string): boolean => /^(?!provided\/)(.*\/)?(board|words|expected)\.txt$/is.test(path);

const TOP = '.';
const inOrder = new Intl.Collator('en', { numeric: true }).compare;

const isForEveryCase = (path: string, { game }: Course): boolean =>
  /^provided\//i.test(path) || path.toLowerCase() === game.dictionary?.toLowerCase();

/** Every folder that is meant to be a case, in the order of their names. */
export function caseFolders(source: Folder, course: Course, listener: Listener): CaseFolder[] {
  const root = source.path;
  const entries = source.list(listener).filter(({ path }) => !isForEveryCase(path, course));
  refuseDictionary(root, entries, course);
  listener.tell(...unreadFiles(root, entries));
  const folders = byFolder(root, entries);
  const boardsInUse = new Set<Entry | undefined>();
  for (const [path, { words }] of folders) if (words) boardsInUse.add(nearestBoard(path, folders));

  const ownName = source.name;
  const nameOfTop = folders.has(ownName) ? `${ownName} (top)` : ownName;
  const cases: CaseFolder[] = [];
  for (const [path, files] of [...folders].sort(([a], [b]) => inOrder(a, b))) {
    const onlySharesItsBoard = !files.words && !files.expected && boardsInUse.has(files.board);
    if (onlySharesItsBoard) continue;
    cases.push({ ...files, name: path === TOP ? nameOfTop : path, board: nearestBoard(path, folders) });
  }
  return cases;
}

function byFolder(root: string, entries: readonly Entry[]): Map<string, Files> {
  const folders = new Map<string, Files>();
  for (const entry of entries) {
    const name = posix.basename(entry.path);
    const kind = kinds.find((each) => name.toLowerCase() === `${each}.txt`);
    if (!kind) continue;
    const folder = posix.dirname(entry.path);
    const other = folders.get(folder)?.[kind];
    if (other) throw new GraderError('bad-input', `${root} has both ${other.path} and ${entry.path}. Keep one.`);
    folders.set(folder, { ...folders.get(folder), [kind]: entry });
  }
  return folders;
}

function nearestBoard(folder: string, folders: ReadonlyMap<string, Files>): Entry | undefined {
  const board = folders.get(folder)?.board;
  if (board || folder === TOP) return board;
  return nearestBoard(posix.dirname(folder), folders);
}
