import { realpathSync } from 'node:fs';
import { basename, isAbsolute } from 'node:path';
import which from 'which';
import type { Language } from '../../assignment/languages.ts';

/** Every program of this name on the PATH, with links followed. */
export function findPrograms(name: string): string[] {
  const paths = which.sync(name, { all: true, nothrow: true }) ?? [];
  // A relative entry on the PATH could find a "gcc" that a student handed in.
  return paths.filter((path) => isAbsolute(path)).map((path) => realpathSync(path));
}

/** ccache poses as a compiler, but cannot work inside the sandbox. */
export const findCompiler = (language: Language): string | undefined =>
  language.compilers.flatMap(findPrograms).find((path) => basename(path) !== 'ccache');

export const findBubblewrap = (): string | undefined => findPrograms('bwrap')[0];
