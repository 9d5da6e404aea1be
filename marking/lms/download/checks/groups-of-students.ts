// `late/di/boggle.c` has the shape of `ann/puzzle/boggle.c`, but `late` is nobody, and Di would get no mark.
import { isByHand } from '../../../marks/merging/pair-up.ts';
import { groupBy } from '../../../names.ts';
import type { HandedInFile } from '../download.ts';
import { folderOf } from '../file-kinds.ts';
import { mayNameSomeoneElse, namesAGroup } from '../name-words.ts';
import type { StudentWork } from '../programs/student-work.ts';
import { listOfNames, unknownLayout } from '../unknown-layout.ts';
import { firstOwnersOf, programPathsOf, programsOf } from './name-programs.ts';

/** Throws where a folder made by hand is called like a group, and holds others' names. Returns a note where it may be one. */
export function checkGroupsOfStudents(students: readonly StudentWork[]): string[] {
  const byHand = students.filter(({ work }) => isByHand(work));
  const groups = byHand.filter((student) => namesAGroup(student.work.name) && otherNamesIn(student).length > 0);
  if (groups.length > 0) {
    throw unknownLayout(
      `The programs under ${firstOwnersOf(groups)} seem to be other students':`,
      programPathsOf(groups),
      "Move each student's work to the top, or mark each group by itself, into the same run.",
    );
  }

  // A name that several owners use is the assignment's, not a person's.
  const owners = groupBy(byHand.flatMap(otherFolderNamesIn), (name) => name);
  const doubtful = byHand.filter(
    (student) =>
      otherNamesIn(student).length > 1 || otherFolderNamesIn(student).some((name) => owners.get(name)?.length === 1),
  );
  if (doubtful.length === 0) return [];
  const paths = programPathsOf(doubtful);
  return [
    `each top folder was taken for one student. If these are other students' programs, move them to the top:\n${listOfNames(paths)}`,
  ];
}

/** What lies below `src/main/java/` or `src/com/` is a package, whatever it is called. */
const partsAbovePackages = (path: string): string[] =>
  path.replace(/(^|\/)src\/(main\/java|com|org|edu)\/.*/s, '').split('/');

/** In each program's path, the first part that could be another student's name. */
function otherNamesIn(student: StudentWork): string[] {
  const firstIn = ({ path }: HandedInFile): string | undefined =>
    partsAbovePackages(path).find((part) => mayNameSomeoneElse(part, student.ownWords));
  return [...new Set(programsOf(student).flatMap((file) => firstIn(file) ?? []))];
}

function otherFolderNamesIn({ ownWords, program }: StudentWork): string[] {
  const folders = partsAbovePackages(folderOf(program?.path ?? ''));
  return folders.filter((folder) => mayNameSomeoneElse(folder, ownWords)).slice(0, 1);
}
