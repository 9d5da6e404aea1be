import { realpathSync, statSync } from 'node:fs';
import { isAbsolute, relative, resolve, sep } from 'node:path';
import { GraderError } from '../../engine/grader-error.ts';

/** The path of an assignment that is the console's folder itself. */
export const THE_FOLDER_ITSELF = '.';

export function isInside(folder: string, path: string): boolean {
  const below = relative(folder, path);
  return !isAbsolute(below) && below.split(sep)[0] !== '..';
}

/** Names the files of `folder` as the instructor does, without the path that leads to it. */
export const withShortPaths = (message: string, folder: string): string => message.replaceAll(folder + sep, '');

/** Where the assignment at `path` below `folder` lies. What is outside `folder` is refused, also through a link. */
export function assignmentFolder(folder: string, path: string): string {
  const wanted = resolve(folder, path);
  if (path !== '' && !isAbsolute(path) && isInside(folder, wanted) && leadsToAFolderIn(folder, wanted)) return wanted;
  throw new GraderError('not-found', `There is no assignment "${path}" in ${folder}.`);
}

function leadsToAFolderIn(folder: string, path: string): boolean {
  try {
    return isInside(realpathSync(folder), realpathSync(path)) && statSync(path).isDirectory();
  } catch {
    return false;
  }
}
