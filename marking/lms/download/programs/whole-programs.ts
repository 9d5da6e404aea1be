import type { DownloadFile } from '../download.ts';
import { baseName } from '../file-kinds.ts';
import { isWholeProgram, readCode, readers } from '../languages/read-code.ts';
import type { Wanted } from '../wanted.ts';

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
