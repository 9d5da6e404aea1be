import { accessSync, constants, realpathSync, statSync } from 'node:fs';
import { basename, delimiter, isAbsolute, join } from 'node:path';

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Every program of this name on the PATH, with links followed. */
export const findPrograms = (name: string): string[] =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .filter((path) => isAbsolute(path) && isProgram(path))
    .map((path) => realpathSync(path));

/** ccache poses as a compiler, but cannot work inside the sandbox. */
export const findCompiler = (): string | undefined =>
  ['gcc', 'clang', 'cc'].flatMap(findPrograms).find((path) => basename(path) !== 'ccache');

export const findBubblewrap = (): string | undefined => findPrograms('bwrap')[0];
