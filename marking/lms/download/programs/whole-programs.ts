import type { DownloadFile } from '../download.ts';
import { baseName, folderOf } from '../file-kinds.ts';
import { isWholeProgram, readCode, readers } from '../languages/read-code.ts';
import { isBesideThePoint, isInLanguage, type Wanted } from '../wanted.ts';

/** With more candidates than this, the names alone decide among the rest. */
export const MOST_FILES_READ = 50;

/** The files that could be the program itself. A helper may have a `main` to try it out, but then another uses it. */
export async function wholeProgramsAmong<T extends DownloadFile>(files: readonly T[], wanted: Wanted): Promise<T[]> {
  const whole: T[] = [];
  const used = new Set<string>();
  for (const file of files.slice(0, MOST_FILES_READ)) {
    const code = await readCode(file, wanted);
    if (!isWholeProgram(code, wanted)) continue;
    whole.push(file);
    for (const { path } of readers[wanted.language].namedIn(code, [])) {
      if (baseName(path) !== baseName(file.path)) used.add(baseName(path));
    }
  }
  used.delete(wanted.file);
  const unused = whole.filter(({ path }) => !used.has(baseName(path)));
  return unused.length > 0 ? unused : whole;
}

/** The file with the `main` that a program lacks: the first of `files` to name the program, or else the first beside it. */
export async function starterOf<T extends DownloadFile>(
  program: T,
  code: string,
  files: readonly T[],
  wanted: Wanted,
): Promise<T | undefined> {
  // A Python program is always run itself.
  if (wanted.driver !== undefined || wanted.language === 'python' || isWholeProgram(code, wanted)) return undefined;
  const sources = files.filter(({ path }) => isInLanguage(path, wanted) && !isBesideThePoint(path, wanted));
  const starters = await wholeProgramsAmong(sources, wanted);
  for (const starter of starters) {
    const named = readers[wanted.language].namedIn(await readCode(starter, wanted), []);
    if (named.some(({ path }) => baseName(path) === wanted.file)) return starter;
  }
  // C may declare a function without a header.
  if (wanted.language === 'java') return undefined;
  return starters.find(({ path }) => folderOf(path) === folderOf(program.path));
}
