import { execFile } from 'node:child_process';
import { realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute } from 'node:path';
import { promisify } from 'node:util';
import which from 'which';
import type { Language } from '../../assignment/languages.ts';
import type { Scratch } from './scratch.ts';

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

const readAndPassForOthers = 0o005;
const passForOthers = 0o001;

/** Root hands its work to `nobody`, who cannot use what is installed in root's home. */
export function isUsableIn({ user }: Scratch, program: string): boolean {
  if (user === undefined) return true;
  const allows = (path: string, mode: number): boolean => (statSync(path).mode & mode) === mode;
  for (let folder = dirname(program); folder !== '/'; folder = dirname(folder)) {
    if (!allows(folder, passForOthers)) return false;
  }
  return allows(program, readAndPassForOthers);
}

/** What one of the machine's own programs prints, on both streams. It runs where no student's file lies. */
export async function ask({ path }: Scratch, program: string, ...args: string[]): Promise<string> {
  const options = { cwd: path, env: { ...process.env, TMPDIR: path } };
  const { stdout, stderr } = await promisify(execFile)(program, args, options);
  return stdout + stderr;
}
