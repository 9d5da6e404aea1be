import type { DownloadFile } from './download.ts';
import { isFolder } from './file-kinds.ts';
import type { FilesByOwner } from './owners/owner.ts';
import type { StudentWork } from './programs/student-work.ts';

/** What became of a file of the download. An archive is one file. */
export type Fate = 'built' | 'not-built' | 'other-attempt' | 'nobodys' | 'systems-own';

export interface Tally {
  readonly students: number;
  readonly programs: number;
  /** One for each file. */
  readonly fates: readonly Fate[];
  /** How many files are not built, inside the archives whose fate is `built`. */
  readonly leftInArchives: number;
}

export function tallyOf(files: readonly DownloadFile[], owners: FilesByOwner, students: readonly StudentWork[]): Tally {
  const built = new Set(students.flatMap((student) => student.built));
  const counted = new Set(students.flatMap((student) => student.counted));
  const handedIn = new Set(owners.owned.filter(({ ownPath }) => ownPath !== '').map(({ file }) => file));
  const strays = new Set(owners.strays);

  function fateOf(file: DownloadFile): Fate {
    if (built.has(file)) return 'built';
    if (counted.has(file)) return 'not-built';
    if (handedIn.has(file)) return 'other-attempt';
    return strays.has(file) ? 'nobodys' : 'systems-own';
  }
  return {
    students: students.length,
    programs: students.filter(({ work }) => work.source).length,
    fates: files.filter(({ path }) => !isFolder(path)).map(fateOf),
    leftInArchives: countLeftInArchives(students),
  };
}

/** The members of a group share their files, which count once. */
function countLeftInArchives(students: readonly StudentWork[]): number {
  const byProgram = new Map(students.map(({ built, leftInArchives }) => [built[0], leftInArchives]));
  return [...byProgram.values()].reduce((sum, count) => sum + count, 0);
}
