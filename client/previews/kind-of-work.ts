import { baseName, isArchive, isSource } from '../../marking/lms/download/file-kinds.ts';
import { openZipOrTar } from '../../pipeline/upload/archive/open-zip-or-tar.ts';
import { openFiles, titleOf } from '../disk/open-files.ts';
import { isOneFile } from '../one-file/is-one-file.ts';
import { reporterFor } from '../reporter.ts';

export interface KindOfWork {
  readonly kind: 'students' | 'pairs' | 'one-file';
  /** The run that a command would put it in. */
  readonly title: string;
}

/** A suggestion. Students often hand in a board beside their program, and a folder of pairs may hold a solution. */
export async function kindOfWork(path: string): Promise<KindOfWork> {
  const title = titleOf(path);
  if (isOneFile(path)) return { kind: 'one-file', title };
  const { entries, close } = await openFiles(path, reporterFor({}), openZipOrTar);
  close();
  const names = entries.map((entry) => baseName(entry.path).toLowerCase());
  const count = (wanted: string): number => names.filter((name) => name === wanted).length;
  const pairs = Math.max(count('board.txt'), count('words.txt'));
  const programs = names.filter((name) => isSource(name) || isArchive(name)).length;
  return { kind: pairs > 2 * programs ? 'pairs' : 'students', title };
}
