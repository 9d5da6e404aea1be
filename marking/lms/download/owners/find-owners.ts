import { folded } from '../../../../assignment/spelling.ts';
import type { Work } from '../../../marks/student-record.ts';
import type { Download, DownloadFile } from '../download.ts';
import { isFolder } from '../file-kinds.ts';
import { withBlackboardNotes } from '../layouts/blackboard-notes.ts';
import { BRIGHTSPACE_INDEX } from '../layouts/brightspace.ts';
import { ownerByHand, readPathByHand } from '../layouts/by-hand.ts';
import {
  GRADESCOPE_METADATA,
  type GradescopeOwners,
  readGradescopeMetadata,
  readGradescopePath,
} from '../layouts/gradescope.ts';
import { readLmsPath } from '../layouts/lms-path.ts';
import { withSubmittyVersions } from '../layouts/submitty.ts';
import type { Wanted } from '../wanted.ts';
import { isOneProject } from './one-project.ts';
import type { FilesByOwner, OwnedFile, OwnedPath } from './owner.ts';
import { wrapperOf } from './wrapper.ts';

/** Whose each file of a download is, by the layouts that we know. `enrolled` are the students already in the run. */
export async function findOwners(
  { title, files }: Download,
  enrolled: readonly Work[],
  wanted: Wanted,
): Promise<FilesByOwner> {
  const paths = files.map(({ path }) => path).filter((path) => !isFolder(path));
  const soleOwner = (await isOneProject(files, wanted)) ? ownerByHand(title) : undefined;
  const wrapper = soleOwner ? '' : wrapperOf(paths, new Set(enrolled.map(({ name }) => folded(name))), wanted);
  const metadata = files.find(({ path }) => path === wrapper + GRADESCOPE_METADATA);
  const gradescopeOwners: GradescopeOwners = metadata ? readGradescopeMetadata(await metadata.read()) : new Map();

  function ownersOf(path: string): OwnedPath[] {
    if (!path.startsWith(wrapper)) return [];
    const unwrapped = path.slice(wrapper.length);
    if (soleOwner) return [{ owner: soleOwner, ownPath: unwrapped }];
    return readPath(unwrapped, gradescopeOwners, wanted);
  }

  // A student whom Gradescope lists gets a row, even with no files.
  const owned: OwnedFile[] = [...gradescopeOwners.values()].flat().map((owner) => ({ owner, ownPath: '' }));
  const unowned: DownloadFile[] = [];
  for (const file of files) {
    const owners = ownersOf(file.path);
    for (const each of owners) owned.push({ ...each, file });
    if (owners.length === 0 && !isFolder(file.path)) unowned.push(file);
  }

  const isBrightspace = owned.some(({ owner }) => owner.lms.system === 'brightspace');
  const isSystemsOwn = (file: DownloadFile): boolean =>
    file === metadata || (isBrightspace && file.path === wrapper + BRIGHTSPACE_INDEX);
  const byPath = { owned, strays: unowned.filter((file) => !isSystemsOwn(file)), notes: [] };
  return withSubmittyVersions(await withBlackboardNotes(byPath, enrolled, wanted), wanted);
}

/** Each path is read by itself, so one download may mix layouts. */
function readPath(path: string, gradescopeOwners: GradescopeOwners, wanted: Wanted): OwnedPath[] {
  const group = readGradescopePath(path, gradescopeOwners);
  if (group.length > 0) return group;
  const owned = readLmsPath(path) ?? readPathByHand(path, wanted);
  return owned ? [owned] : [];
}
