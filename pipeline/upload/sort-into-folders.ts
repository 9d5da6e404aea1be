import { below, type InputFile, isSubmissionFile } from '../keys.ts';
import type { Entry } from './archive/entry.ts';
import {
  type Folder,
  type Folders,
  foldersAbove,
  hasBoardWithoutWords,
  isUsable,
  parentOf,
  pathsAbove,
  shareBoards,
  shareBoardsWithOutputs,
  UNUSABLE,
} from './folders.ts';
import { hintedName, meantName } from './near-miss.ts';

export interface Sorted {
  /** A board that is only there to be shared has gone to the folders below it. */
  readonly folders: Folders;
  readonly problems: string[];
}

interface UploadedFile {
  readonly entry: Entry;
  /** The path of its folder, without the wrapper. */
  readonly folderPath: string;
  /** In lower case. */
  readonly name: string;
}

/** Finds each folder's files, and names whatever looks like somebody's work and cannot be graded. */
export function sortIntoFolders(entries: readonly Entry[], wrapper: string, needsWords: boolean): Sorted {
  const sorted: Sorted = { folders: new Map(), problems: [] };
  const otherFiles = placeByName(sorted, uploadedFiles(entries, wrapper));
  if (!needsWords) {
    shareBoardsWithOutputs(sorted.folders);
    return sorted;
  }

  // Other files matter only where a submission should be, since they may show why it is not there.
  const suspects = whereSubmissionsBelong(otherFiles, sorted.folders);
  for (const file of suspects) {
    const hinted = hintedName(file.name);
    if (hinted && !sorted.folders.get(file.folderPath)?.[hinted]) placeMisnamed(sorted, file, hinted);
  }
  for (const path of new Set(suspects.map((file) => file.folderPath))) {
    if (!belongsToSubmission(path, sorted.folders)) {
      sorted.problems.push(`${wrapper}${path}: This folder has no words.txt.`);
    }
  }

  shareBoards(sorted.folders);
  return sorted;
}

/** One at a time, since a zip may hold hundreds of thousands. */
function* uploadedFiles(entries: readonly Entry[], wrapper: string): Generator<UploadedFile> {
  for (const entry of entries) {
    const folderPath = parentOf(entry.path.slice(wrapper.length));
    const name = entry.path.slice(entry.path.lastIndexOf('/') + 1).toLowerCase();
    yield { entry, folderPath, name };
  }
}

/** Deals with each file whose name says what it is, or was meant to be. Returns the others. */
function placeByName(sorted: Sorted, files: Iterable<UploadedFile>): UploadedFile[] {
  const otherFiles: UploadedFile[] = [];
  const twins: Twins = new Map();
  for (const file of files) {
    const meant = isSubmissionFile(file.name) ? file.name : meantName(file.name);
    if (meant === file.name) {
      placeRightlyNamed(sorted, file, meant, twins);
    } else if (meant) {
      placeMisnamed(sorted, file, meant);
    } else if (file.name.endsWith('.zip')) {
      sorted.problems.push(`${file.entry.path}: A zip among the files is not opened. Unpack it first.`);
    } else {
      otherFiles.push(file);
    }
  }
  return otherFiles;
}

/** Of files whose names differ only in letter case, the first one, by its path with the name in lower case. */
type Twins = Map<string, Entry>;

function placeRightlyNamed(sorted: Sorted, { entry, folderPath }: UploadedFile, name: InputFile, twins: Twins): void {
  const folder = folderAt(folderPath, sorted.folders);
  const placed = folder[name];
  const path = below(folderPath, name);
  const twin = isUsable(placed) ? placed : twins.get(path);
  if (!twin) {
    folder[name] = entry;
    return;
  }
  folder[name] = UNUSABLE;
  twins.set(path, twin);
  sorted.problems.push(`${entry.path}: Differs only in letter case from ${twin.path}, so neither is read. Remove one.`);
}

/** A rightly named file in the same folder is still read, whether it comes before or after. */
function placeMisnamed(sorted: Sorted, { entry, folderPath }: UploadedFile, meant: InputFile): void {
  const folder = folderAt(folderPath, sorted.folders);
  folder[meant] ??= UNUSABLE;
  sorted.problems.push(`${entry.path}: Not read. Did you mean ${meant}?`);
}

function folderAt(path: string, folders: Folders): Folder {
  const folder = folders.get(path) ?? {};
  folders.set(path, folder);
  return folder;
}

/** The files in a folder that has part of a submission, or lies below a shared board, and has no submission below. */
function whereSubmissionsBelong(files: readonly UploadedFile[], folders: Folders): UploadedFile[] {
  const aboveSubmissions = new Set([...folders.keys()].flatMap(pathsAbove));
  return files.filter(({ folderPath }) => {
    if (aboveSubmissions.has(folderPath)) return false;
    return folders.has(folderPath) || foldersAbove(folderPath, folders).some(hasBoardWithoutWords);
  });
}

/** Whether a folder is a submission, or lies inside one, as a student's `build/` does. */
const belongsToSubmission = (path: string, folders: Folders): boolean =>
  folders.has(path) || foldersAbove(path, folders).some((above) => !hasBoardWithoutWords(above));
