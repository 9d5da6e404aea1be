import { folded } from '../../../assignment/spelling.ts';
import type { IncomingWork } from '../../marks/merging/incoming-work.ts';
import { isMisreadingOf } from '../../marks/merging/misread.ts';
import { identityOf, isByHand } from '../../marks/merging/pair-up.ts';
import type { Work } from '../../marks/student-record.ts';
import { groupBy } from '../../names.ts';
import { checkAttemptsInNames } from './checks/attempts-in-names.ts';
import { noteOnNamesakes, refuseNamesSpeltTwoWays, refuseSharedIds, refuseTwins } from './checks/check-owners.ts';
import { noteOnBlackboardDoubles, noteOnDoubles } from './checks/doubles.ts';
import { checkGroupsOfStudents } from './checks/groups-of-students.ts';
import { refuseSeveralPrograms } from './checks/several-programs.ts';
import { refuseLooseFilesWithMoreInTheirNames, withoutSharedNaming } from './checks/shared-file-names.ts';
import type { Download, DownloadFile } from './download.ts';
import { baseName, withoutEnding } from './file-kinds.ts';
import type { Pattern } from './layouts/pattern.ts';
import { findOwners } from './owners/find-owners.ts';
import { ownersByPattern } from './owners/owners-by-pattern.ts';
import { readStudentWork, type StudentWork } from './programs/student-work.ts';
import { type Tally, tallyOf } from './tally.ts';
import { type Wanted, wantedByExam } from './wanted.ts';

export interface ReadOptions {
  /** The students already in the run. */
  readonly enrolled?: readonly Work[];
  /** The layout, where the instructor has described it. */
  readonly pattern?: Pattern;
  /** @default what the exam asks for */
  readonly wanted?: Wanted;
}

export interface ReadDownload {
  /** One for every student, whatever they sent. */
  readonly works: readonly IncomingWork[];
  /** What the instructor should look into. */
  readonly notes: readonly string[];
  readonly tally: Tally;
  /** Which files were chosen, for each of `works` in turn. Absent where there was no download to choose from. */
  readonly choices?: readonly FileChoice[];
}

interface FileChoice {
  /** The program's path in the student's work. */
  readonly program?: string;
  /** The download's files from attempts that do not count. */
  readonly otherAttempts: readonly string[];
}

/** Throws where it would have to guess whose work a file is. */
export async function readDownload(download: Download, options: ReadOptions = {}): Promise<ReadDownload> {
  const { enrolled = [], pattern, wanted = wantedByExam } = options;
  const known = new Set(enrolled.map(({ name }) => folded(name)));
  const owners = pattern
    ? ownersByPattern(download.files, pattern, known, wanted)
    : await findOwners(download, enrolled, wanted);
  refuseSharedIds(owners.owned);
  if (pattern) refuseNamesSpeltTwoWays(owners.owned);
  await refuseTwins(owners.owned, wanted);

  const students: StudentWork[] = [];
  for (const own of groupBy(owners.owned, ({ owner }) => identityOf(owner)).values()) {
    students.push(await readStudentWork(own, download.openArchive, wanted));
  }
  const layoutNotes = pattern ? [] : checkLayout(students, known, wanted);

  const inDownload = new Set(students.map(({ work }) => folded(work.name)));
  const works = students.map(withOtherReadings);
  const absent = enrolled.filter(
    (stored) => !inDownload.has(folded(stored.name)) && !works.some((work) => isMisreadingOf(stored, work)),
  );
  const newcomers = works.filter(({ name }) => !known.has(folded(name)));
  const named = withoutSharedNaming(works, absent, wanted);

  const notes = [
    ...noteOnStrays(owners.strays),
    ...owners.notes,
    ...students.flatMap((student) => student.notes),
    ...layoutNotes,
    ...noteOnDoubles(works, absent),
    ...noteOnBlackboardDoubles(newcomers, absent),
    ...named.notes,
  ];
  return {
    works: named.works,
    notes,
    tally: tallyOf(download.files, owners, students),
    choices: students.map(choiceOf),
  };
}

function choiceOf({ program, counted, handedIn }: StudentWork): FileChoice {
  const ofTheAttempt = new Set(counted);
  const others = handedIn.filter((file) => !ofTheAttempt.has(file));
  return { program: program?.path, otherAttempts: others.map(({ path }) => path) };
}

/** Throws if the layout only looks like a known one. Returns notes where that cannot be ruled out. */
function checkLayout(students: readonly StudentWork[], known: ReadonlySet<string>, wanted: Wanted): string[] {
  const works = students.map(({ work }) => work);
  // One student who is in the run already is no section, whatever their folder holds.
  if (works.length === 1 && works.every(({ name }) => known.has(folded(name)))) return [];

  refuseSeveralPrograms(students);
  refuseLooseFilesWithMoreInTheirNames(works, wanted);
  return [
    ...checkAttemptsInNames(works.filter(isByHand).map(({ name }) => name)),
    ...checkGroupsOfStudents(students),
    ...noteOnNamesakes(works),
  ];
}

function withOtherReadings({ work, counted, handedIn }: StudentWork): IncomingWork {
  if (isByHand(work)) return work;
  // The attempt that counts comes first, so that the student takes over its record.
  const paths = [...new Set([...counted, ...handedIn])].map(({ path }) => path);
  const namesAsFolders = paths.flatMap((path) => path.split('/').map(withoutEnding));
  const isQuiz = work.lms.system === 'canvas' && work.lms.prefix === undefined;
  return {
    ...work,
    namesAsFolders: namesAsFolders.filter((name) => name.includes(work.lms.id)),
    quizFiles: isQuiz ? paths.map(baseName) : [],
  };
}

function noteOnStrays(strays: readonly DownloadFile[]): string[] {
  if (strays.length === 0) return [];
  return [`these files belong to no student, and were ignored: ${strays.map(({ path }) => path).join(', ')}`];
}
