// From one student's files in a download to the work that is marked.
import { messageOf } from '../../../../engine/grader-error.ts';
import type { IncomingWork } from '../../../marks/merging/incoming-work.ts';
import { groupBy } from '../../../names.ts';
import { type DownloadFile, type HandedInFile, handedInAs, type OpenArchive } from '../download.ts';
import { isFolder } from '../file-kinds.ts';
import { ownWordsOf } from '../name-words.ts';
import type { OwnedFile, Owner } from '../owners/owner.ts';
import { type Wanted, wantedFileOf } from '../wanted.ts';
import { type FoundSource, findSource } from './find-source.ts';
import { leftOutNotes, unopenedNotes } from './left-out-notes.ts';

export interface StudentWork {
  readonly work: IncomingWork;
  /** See `ownWordsOf`. */
  readonly ownWords: string;
  readonly program?: HandedInFile;
  /** The other files that could as well have been the program. */
  readonly rivals: readonly HandedInFile[];
  /** The download's files that are built, or that hold what is. */
  readonly built: readonly DownloadFile[];
  /** The download's files from the attempt that counts. */
  readonly counted: readonly DownloadFile[];
  /** The download's files from every attempt, newest first. */
  readonly handedIn: readonly DownloadFile[];
  /** How many files are not built, in the archives that hold what is. */
  readonly leftInArchives: number;
  /** For the instructor. */
  readonly notes: readonly string[];
}

type AttemptsWork = Omit<StudentWork, 'handedIn' | 'ownWords'>;

interface Attempt {
  readonly owner: Owner;
  /** Newest first. */
  readonly files: readonly HandedInFile[];
}

export async function readStudentWork(
  own: readonly OwnedFile[],
  openArchive: OpenArchive,
  wanted: Wanted,
): Promise<StudentWork> {
  const attempts = attemptsIn(own);
  const handedIn = attempts.flatMap(({ files }) => originsOf(files));
  const counted = await readAttemptThatCounts(attempts, openArchive, wanted);
  return { ...counted, handedIn, ownWords: ownWordsOf(counted.work.name, wanted) };
}

/** The latest attempt that holds a program counts. A later comment or report does not take the program back. */
async function readAttemptThatCounts(
  attempts: readonly Attempt[],
  openArchive: OpenArchive,
  wanted: Wanted,
): Promise<AttemptsWork> {
  const passedOver: { attempt: Attempt; found: FoundSource }[] = [];

  for (const [index, attempt] of attempts.entries()) {
    const earlier = attempts.slice(index + 1).flatMap(({ files }) => files);
    try {
      const found = await findSource(attempt.files, openArchive, wanted, { spare: earlier });
      const whyNotLater = passedOver.map((later) => whyPassedOver(later.found));
      if (found.source) return workOf(attempt, found, whyNotLater, wanted);
      passedOver.push({ attempt, found });
    } catch (error) {
      return unreadable(attempt, error);
    }
  }

  const latest = passedOver.find(({ attempt }) => attempt.files.length > 0) ?? passedOver[0];
  if (!latest) throw new Error('A student in a download has at least one attempt.');
  const others = passedOver.filter((each) => each !== latest);
  return workOf(
    latest.attempt,
    latest.found,
    others.flatMap(({ found }) => unopenedNotes(found)),
    wanted,
  );
}

/** Newest first. */
function attemptsIn(own: readonly OwnedFile[]): Attempt[] {
  const newestFirst = own.toSorted((a, b) => (b.owner.attempt ?? 0) - (a.owner.attempt ?? 0));
  // Canvas numbers each file, not each attempt, so all of its files count.
  const attemptOf = ({ owner }: OwnedFile): number | undefined => (owner.lms.system === 'canvas' ? 0 : owner.attempt);
  return [...groupBy(newestFirst, attemptOf).values()].map((files) => ({
    owner: (files[0] as OwnedFile).owner,
    files: files.flatMap(asHandedIn),
  }));
}

function asHandedIn({ ownPath, listedPath, file, isInactive }: OwnedFile): HandedInFile[] {
  if (!file || ownPath === '' || isFolder(ownPath) || isInactive) return [];
  return [{ ...handedInAs(ownPath, file), listedPath }];
}

const originsOf = (files: readonly HandedInFile[]): DownloadFile[] => files.map(({ origin }) => origin);

function workOf(
  { owner, files }: Attempt,
  found: FoundSource,
  otherNotes: readonly string[],
  wanted: Wanted,
): AttemptsWork {
  const notes = [...otherNotes, ...leftOutNotes(found, wanted), ...unopenedNotes(found)];
  const built = originsOf(found.built);
  const newestOfEachPath = [...groupBy(files, ({ path }) => path).values()].flatMap(([newest]) => newest ?? []);
  return {
    work: { ...owner, ...wantedFileOf(wanted), files: found.files, source: found.source, message: found.message },
    program: found.built[0],
    rivals: found.rivals,
    built,
    counted: originsOf(newestOfEachPath),
    leftInArchives: found.unbuilt.filter(({ origin }) => built.includes(origin)).length,
    notes: notes.map((note) => `${owner.name}: ${note}`),
  };
}

function unreadable({ owner, files }: Attempt, error: unknown): AttemptsWork {
  const work: IncomingWork = { ...owner, files: files.map(({ path }) => path), message: messageOf(error) };
  return {
    work: { ...work, unreadable: true },
    rivals: [],
    built: [],
    counted: originsOf(files),
    leftInArchives: 0,
    notes: [],
  };
}

function whyPassedOver({ files, message }: FoundSource): string {
  const holds = files.length === 0 ? 'It holds no file, at most a comment.' : message;
  return `an earlier attempt was marked, since a later one holds no program. ${holds}`;
}
