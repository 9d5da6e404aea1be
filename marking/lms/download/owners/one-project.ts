// A download that is no class, but one student's folder.
import type { DownloadFile } from '../download.ts';
import { baseName, isArchive, isFolder } from '../file-kinds.ts';
import { isLmsPath } from '../layouts/lms-path.ts';
import { MOST_FILES_READ, wholeProgramsAmong } from '../programs/whole-programs.ts';
import { isBesideThePoint, isWantedName, mayBeProgram, type Wanted } from '../wanted.ts';
import { mayNameStudent } from './wrapper.ts';

/** The rightly named program lies in nobody's folder, and no other file could be somebody else's program. */
export async function isOneProject(files: readonly DownloadFile[], wanted: Wanted): Promise<boolean> {
  if (files.some(({ path }) => !isFolder(path) && isLmsPath(path))) return false;
  const work = files.filter(({ path }) => mayBeProgram(path, wanted) && !isBesideThePoint(path, wanted));
  const [program, namesake] = work.filter(({ path }) => isWantedName(baseName(path), wanted));
  if (!program || namesake) return false;
  const isAtTheTop = !program.path.includes('/');
  if (!wanted.isProject) return isAtTheTop && work.length === 1;

  const isInStudentsFolder = ({ path }: DownloadFile): boolean =>
    path.includes('/') && mayNameStudent(path.split('/')[0] ?? '', wanted);
  if (!isAtTheTop && work.some(isInStudentsFolder)) return false;
  if (work.length > MOST_FILES_READ || work.some(({ path }) => isArchive(path))) return false;
  return (await wholeProgramsAmong(work, wanted)).every((file) => file === program);
}
