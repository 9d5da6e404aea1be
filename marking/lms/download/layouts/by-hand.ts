// <student>/<path>
// <student>.zip or <student>.c
import { GraderError } from '../../../../engine/grader-error.ts';
import { allOf } from '../../../../engine/wording.ts';
import { REQUIRED_FILE } from '../../../marks/work-out-marks.ts';
import { groupBy } from '../../../names.ts';
import type { OwnedPath, Owner } from '../owner.ts';

const IN_A_FOLDER = /^(?<folder>[^/]+)\/(?<ownPath>.*)$/s;
const LOOSE_FILE = /^(?<name>.+)\.(?:zip|c)$/is;

const MOST_SECTIONS_NAMED = 3;

export const ownerByHand = (name: string): Owner => ({
  name,
  lms: { system: 'folders', id: name },
  flaggedLate: false,
});

/** Such a file says nothing of whose it is. */
export const isBareProgram = (path: string): boolean => path.toLowerCase() === REQUIRED_FILE;

export function readPathByHand(path: string): OwnedPath | undefined {
  const { folder, ownPath = '' } = IN_A_FOLDER.exec(path)?.groups ?? {};
  if (folder?.startsWith('.')) return undefined;
  if (folder !== undefined) return { owner: ownerByHand(folder), ownPath };

  const name = LOOSE_FILE.exec(path)?.groups?.name;
  if (name === undefined || isBareProgram(path)) return undefined;
  return { owner: ownerByHand(name), ownPath: path };
}

/**
 * Throws if the folders look like sections of a class, each of which would be marked as one student.
 * One student may keep two versions, so it takes at least two folders of several programs, and most of all the folders.
 */
export function refuseSections(paths: readonly OwnedPath[]): void {
  const byHand = paths.filter(({ owner }) => owner.lms.system === 'folders');
  const folders = groupBy(byHand, ({ owner }) => owner.name);
  const sections = [...folders].filter(([, inside]) => holdsSeveralPrograms(inside)).map(([name]) => `"${name}"`);
  if (sections.length < 2 || sections.length <= folders.size / 2) return;

  const names = allOf(sections.slice(0, MOST_SECTIONS_NAMED));
  throw new GraderError(
    'bad-input',
    `${names} each hold several programs, so they look like groups of students. Mark each in turn, into one --run.`,
  );
}

/** A boggle.c at the top of a folder is its one program, whatever else it holds. */
function holdsSeveralPrograms(inside: readonly OwnedPath[]): boolean {
  const paths = inside.map(({ ownPath }) => ownPath);
  if (paths.includes(REQUIRED_FILE)) return false;
  const programs = paths.filter((path) => path.endsWith(REQUIRED_FILE) || path.endsWith('.zip'));
  return programs.length > 1;
}
