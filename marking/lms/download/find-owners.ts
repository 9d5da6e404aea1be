import { folded } from '../../../assignment/spelling.ts';
import { type Download, isFolder, mayBeProgram } from './download.ts';
import { withBlackboardUsernames } from './layouts/blackboard.ts';
import { isBareProgram, ownerByHand, readPathByHand, refuseSections } from './layouts/by-hand.ts';
import {
  GRADESCOPE_METADATA,
  type GradescopeOwners,
  readGradescopeMetadata,
  readGradescopePath,
} from './layouts/gradescope.ts';
import { isLmsPath, readLmsPath } from './layouts/lms-path.ts';
import type { OwnedFile, OwnedPath } from './owner.ts';
import { wrapperOf } from './wrapper.ts';

export interface FilesByOwner {
  /** A group's file is here once for each member. */
  readonly owned: readonly OwnedFile[];
  /** The paths of the files that belong to nobody. */
  readonly strays: readonly string[];
}

/** Whose each file of a download is. `known` are the names already in the run. */
export async function findOwners({ title, files }: Download, known: readonly string[]): Promise<FilesByOwner> {
  const paths = files.map(({ path }) => path).filter((path) => !isFolder(path));
  const wrapper = wrapperOf(paths, new Set(known.map(folded)));
  const soleOwner = isOneBareProgram(paths) ? ownerByHand(title) : undefined;
  const metadata = files.find(({ path }) => path === wrapper + GRADESCOPE_METADATA);
  const gradescopeOwners: GradescopeOwners = metadata ? readGradescopeMetadata(await metadata.read()) : new Map();

  function ownersOf(path: string): OwnedPath[] {
    if (!path.startsWith(wrapper)) return [];
    const unwrapped = path.slice(wrapper.length);
    if (soleOwner) return [{ owner: soleOwner, ownPath: unwrapped }];
    return readPath(unwrapped, gradescopeOwners);
  }

  // A student whom Gradescope lists gets a row, even with no files.
  const owned: OwnedFile[] = [...gradescopeOwners.values()].flat().map((owner) => ({ owner, ownPath: '' }));
  const strays: string[] = [];
  for (const file of files) {
    if (file === metadata) continue;
    const owners = ownersOf(file.path);
    for (const { owner, ownPath } of owners) owned.push({ owner, ownPath, file });
    if (owners.length === 0 && !isFolder(file.path)) strays.push(file.path);
  }

  refuseSections(owned);
  return { owned: await withBlackboardUsernames(owned), strays };
}

/** Then the whole download is one student's folder. */
function isOneBareProgram(paths: readonly string[]): boolean {
  const programs = paths.filter((path) => mayBeProgram(path) || isLmsPath(path));
  return programs.length === 1 && programs.every(isBareProgram);
}

/** Each path is read by itself, so one download may mix layouts. */
function readPath(path: string, gradescopeOwners: GradescopeOwners): OwnedPath[] {
  const group = readGradescopePath(path, gradescopeOwners);
  if (group.length > 0) return group;
  const owned = readLmsPath(path) ?? readPathByHand(path);
  return owned ? [owned] : [];
}
