// Which of a student's files a name in their source means.
import { folded } from '../../../../assignment/spelling.ts';
import { groupBy } from '../../../names.ts';
import type { HandedInFile } from '../download.ts';
import { baseName, folderOf } from '../file-kinds.ts';
import type { NamedFile } from '../languages/source-reader.ts';
import type { Wanted } from '../wanted.ts';
import { timesSetAside } from './choose-program.ts';

/** By the steps up from the program's folder, and then down. Files that tie stay newest first. */
export function nearestFirst(program: HandedInFile, files: readonly HandedInFile[]): HandedInFile[] {
  const home = program.path.split('/').slice(0, -1);
  const placed = files.map((file) => {
    const folders = file.path.split('/').slice(0, -1);
    const parting = home.findIndex((folder, level) => folder !== folders[level]);
    const shared = parting < 0 ? home.length : parting;
    const setAside = timesSetAside(folders.slice(shared).join('/'));
    return { file, setAside, up: home.length - shared, down: folders.length - shared };
  });
  return placed.sort((a, b) => a.setAside - b.setAside || a.up - b.up || a.down - b.down).map(({ file }) => file);
}

/** Letter case does not matter to an `#include` on Windows or a Mac, where the program was tried. An exact name wins. */
export function finderOf(
  program: HandedInFile,
  files: readonly HandedInFile[],
  { language }: Wanted,
): (named: NamedFile) => HandedInFile | undefined {
  const spellings = files.flatMap((file) => [file.path, file.listedPath ?? file.path].map((path) => ({ path, file })));
  const byName = groupBy(spellings, ({ path }) => folded(baseName(path)));
  const ignoresCase = language === 'c' || language === 'cpp';
  return ({ path, reach }) => {
    const namesakes = (byName.get(folded(baseName(path))) ?? []).filter(
      ({ file }) => reach === 'anywhere' || folderOf(file.path) === folderOf(program.path),
    );
    const exact = namesakes.find((each) => `/${each.path}`.endsWith(`/${path}`));
    return (exact ?? (ignoresCase ? namesakes[0] : undefined))?.file;
  };
}
