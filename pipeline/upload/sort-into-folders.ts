import { below, type InputFile, isSubmissionFile } from '../keys.ts';
import type { Entry } from './archive/entry.ts';
import { hintedName, meantName } from './near-miss.ts';

/** `null` marks a file that is there but unusable, so no shared board takes its place. */
export type Folder = { [Name in InputFile]?: Entry | null };

export interface Sorted {
  /** By path. A board that is only there to be shared has gone to the folders below it. */
  readonly folders: Map<string, Folder>;
  readonly problems: string[];
}

const parentOf = (path: string): string => (path.includes('/') ? path.slice(0, path.lastIndexOf('/')) : '.');
const nameOf = ({ path }: Entry): string => path.slice(path.lastIndexOf('/') + 1).toLowerCase();

function* foldersAbove(path: string): Generator<string> {
  for (let above = path; above !== '.'; yield above) above = parentOf(above);
}

/** Finds each folder's files, and names whatever looks like somebody's work and cannot be graded. */
export function sortIntoFolders(entries: readonly Entry[], wrapper: string): Sorted {
  const sorted: Sorted = { folders: new Map(), problems: [] };
  const { folders, problems } = sorted;
  const pathOf = (entry: Entry): string => parentOf(entry.path.slice(wrapper.length));
  const twins = new Map<string, Entry>();

  function place(entry: Entry, meant: InputFile): void {
    const path = pathOf(entry);
    const folder = folders.get(path) ?? {};
    folders.set(path, folder);
    const twin = folder[meant] ?? twins.get(below(path, meant));
    if (meant !== nameOf(entry)) {
      problems.push(`${entry.path}: Not read. Did you mean ${meant}?`);
      folder[meant] ??= null;
    } else if (twin) {
      problems.push(`${entry.path}: Differs only in letter case from ${twin.path}, so neither is read. Remove one.`);
      twins.set(below(path, meant), twin);
      folder[meant] = null;
    } else {
      folder[meant] = entry;
    }
  }

  const others = entries.filter((entry) => {
    const name = nameOf(entry);
    const meant = isSubmissionFile(name) ? name : meantName(name);
    if (meant) place(entry, meant);
    else if (name.endsWith('.zip'))
      problems.push(`${entry.path}: A zip among the files is not opened. Unpack it first.`);
    else return true;
    return false;
  });

  // Other files matter only in a folder where a submission should be: one with half a pair, or below a board.
  const outer = new Set<string>();
  for (const path of folders.keys()) for (const above of foldersAbove(path)) outer.add(above);
  const isBelowABoard = (path: string): boolean =>
    [...foldersAbove(path)].some((above) => isOnlyABoard(folders.get(above)));
  const isInner = (path: string): boolean => !outer.has(path) && (folders.has(path) || isBelowABoard(path));
  const inner = others.filter((entry) => isInner(pathOf(entry)));
  for (const entry of inner) {
    const hinted = hintedName(nameOf(entry));
    if (hinted && folders.get(pathOf(entry))?.[hinted] === undefined) place(entry, hinted);
  }
  for (const path of new Set(inner.map(pathOf))) {
    const isInASubmission = [path, ...foldersAbove(path)].some(
      (each) => folders.has(each) && !isOnlyABoard(folders.get(each)),
    );
    if (!isInASubmission && !folders.has(path)) problems.push(`${wrapper}${path}: This folder has no words.txt.`);
  }

  shareBoards(folders);
  return sorted;
}

const isOnlyABoard = (folder: Folder | undefined): boolean =>
  Boolean(folder?.['board.txt']) && folder?.['words.txt'] === undefined;

/** Gives the nearest board above to each folder with words and no board. */
function shareBoards(folders: ReadonlyMap<string, Folder>): void {
  const givers = new Set<Folder>();
  for (const [path, folder] of folders) {
    if (folder['words.txt'] === undefined || folder['board.txt'] !== undefined) continue;
    const giver = [...foldersAbove(path)]
      .map((above) => folders.get(above))
      .find((each) => each?.['board.txt'] !== undefined);
    folder['board.txt'] = giver?.['board.txt'];
    if (giver) givers.add(giver);
  }
  for (const giver of givers) if (isOnlyABoard(giver)) giver['board.txt'] = undefined;
}
