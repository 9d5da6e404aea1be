// Nothing in an assignment is deleted from the console. It is moved to where no command reads it.
import { existsSync, mkdirSync, readdirSync, renameSync, rmdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { GraderError } from '../../engine/grader-error.ts';
import { SET_ASIDE } from '../../pipeline/exam/files/kept-files.ts';
import { writing } from '../disk/file-errors.ts';
import { asFolder } from '../disk/folder.ts';
import { reporterFor } from '../reporter.ts';
import { zipEntries } from './read-cases.ts';

export type SetAsideKind = 'cases' | 'dictionary' | 'provided' | 'overrides';

/** Moves these files and folders of the assignment, and calls `replace`. If that fails, they are put back. */
export function setAside(
  folder: string,
  kind: SetAsideKind,
  paths: readonly string[],
  replace: () => void | Promise<void> = () => {},
): Promise<void> {
  return writing(folder, async () => {
    if (paths.length === 0) return replace();
    const place = newPlace(folder, kind);
    const moved: string[] = [];
    try {
      for (const path of paths) {
        mkdirSync(dirname(join(place, path)), { recursive: true });
        renameSync(join(folder, path), join(place, path));
        moved.push(path);
      }
      await replace();
    } catch (error) {
      for (const path of moved) renameSync(join(place, path), join(folder, path));
      if (readdirSync(place).length === 0) rmdirSync(place);
      throw error;
    }
  });
}

/** Such as `2027-01-15 17.00.00 UTC cases`. */
function newPlace(folder: string, kind: SetAsideKind): string {
  const time = new Date().toISOString().slice(0, 19).replace('T', ' ').replaceAll(':', '.');
  const wanted = join(folder, SET_ASIDE, `${time} UTC ${kind}`);
  let place = wanted;
  for (let copy = 2; existsSync(place); copy++) place = `${wanted} ${copy}`;
  mkdirSync(place, { recursive: true });
  return place;
}

/** The newest first. */
export function listSetAside(folder: string): string[] {
  const place = join(folder, SET_ASIDE);
  if (!existsSync(place)) return [];
  const folders = readdirSync(place, { withFileTypes: true }).filter((child) => child.isDirectory());
  return folders
    .map(({ name }) => name)
    .sort()
    .reverse();
}

export function zipSetAside(folder: string, name: string): Promise<Uint8Array> {
  if (!listSetAside(folder).includes(name)) throw new GraderError('not-found', `Nothing was set aside as "${name}".`);
  return zipEntries(asFolder(join(folder, SET_ASIDE, name)).list(reporterFor({})));
}
