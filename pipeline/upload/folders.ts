// The folders of an upload, and the sharing of one board among them.
import type { InputFile } from '../keys.ts';
import type { Entry } from './archive/entry.ts';

/** A file that is there but cannot be read as it is named. No shared board takes its place. */
export const UNUSABLE = 'unusable';

export type Folder = { [Name in InputFile]?: Entry | typeof UNUSABLE };

/** By path. The top folder is `.`. */
export type Folders = Map<string, Folder>;

export const isUsable = (file: Folder[InputFile]): file is Entry => file !== undefined && file !== UNUSABLE;

export const hasBoardWithoutWords = (folder: Folder): boolean => isUsable(folder['board.txt']) && !folder['words.txt'];

export const parentOf = (path: string): string => (path.includes('/') ? path.slice(0, path.lastIndexOf('/')) : '.');

/** Nearest first: `a/b/c` gives `a/b`, `a` and `.`. */
export function pathsAbove(path: string): string[] {
  const paths: string[] = [];
  let above = path;
  while (above !== '.') {
    above = parentOf(above);
    paths.push(above);
  }
  return paths;
}

/** Nearest first. Only those that hold a file to grade. */
export const foldersAbove = (path: string, folders: Folders): Folder[] =>
  pathsAbove(path).flatMap((above) => folders.get(above) ?? []);

const nearestWithBoard = (path: string, folders: Folders): Folder | undefined =>
  foldersAbove(path, folders).find((above) => above['board.txt']);

const EMPTY_BOARD: Entry = { path: 'board.txt', size: 0, read: async () => new Uint8Array() };

/**
 * The pipeline would grade a folder whose own board is misnamed on a board that is stored above it. An empty one takes
 * the place of the misnamed one, so that the folder is rejected.
 */
export function keepOffBoardsAbove(folders: Folders): void {
  for (const [path, folder] of folders) {
    if (folder['board.txt'] !== UNUSABLE) continue;
    const wouldBeGraded = isUsable(folder['words.txt']) || isUsable(folder['output.txt']);
    const hasBoardAbove = foldersAbove(path, folders).some((above) => isUsable(above['board.txt']));
    if (wouldBeGraded && hasBoardAbove) folder['board.txt'] = EMPTY_BOARD;
  }
}

/** Where a task has no list of words: gives the nearest board above to each folder with an output and no board. */
export function shareBoardsWithOutputs(folders: Folders): void {
  for (const [path, folder] of folders) {
    if (folder['output.txt']) folder['board.txt'] ??= nearestWithBoard(path, folders)?.['board.txt'];
  }
}

/** Gives the nearest board above to each folder with words and no board. */
export function shareBoards(folders: Folders): void {
  const givers = new Set<Folder>();
  for (const [path, folder] of folders) {
    const needsBoard = folder['words.txt'] && !folder['board.txt'];
    if (!needsBoard) continue;
    const giver = nearestWithBoard(path, folders);
    if (!giver) continue;
    folder['board.txt'] = giver['board.txt'];
    givers.add(giver);
  }
  // A board that is only there to be shared would otherwise be a submission that waits for its words.
  for (const giver of givers) {
    if (hasBoardWithoutWords(giver)) delete giver['board.txt'];
  }
}
