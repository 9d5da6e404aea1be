// From the files that a student uploaded, each at its own time, to the one or two attempts that may count.
import { hasSameProgram } from '../../marks/merging/merge.ts';
import type { HandIn } from '../../marks/student-record.ts';
import { isLate } from '../../marks/sum/lateness.ts';
import { groupBy } from '../../names.ts';
import type { DownloadFile, OpenArchive } from '../download/download.ts';
import { ownerByHand } from '../download/layouts/by-hand.ts';
import type { OwnedFile } from '../download/owners/owner.ts';
import { readStudentWork } from '../download/programs/student-work.ts';
import type { Wanted } from '../download/wanted.ts';

/** Its path is below the student's folder. */
export interface Upload extends DownloadFile {
  readonly time: string;
}

export interface Contenders {
  readonly handIn: HandIn;
  /** Another program, handed in after the deadline. `handIn` is then the last one that was on time. */
  readonly late?: HandIn;
}

export interface AttemptReader {
  readonly wanted: Wanted;
  readonly openArchive: OpenArchive;
  readonly runsDeadline: string | undefined;
  /** Each folder whose name starts so is an attempt of its own. The other files are one attempt together. */
  readonly attemptFolder: string;
}

interface Read {
  readonly handIn: HandIn;
  /** For the instructor. */
  readonly notes: readonly string[];
}

/** `downloaded` is what a download holds for the student, or else only who they are. `deadline` is their own. */
export async function attemptsThatMayCount(
  downloaded: HandIn,
  uploads: readonly Upload[],
  deadline: string | undefined,
  reader: AttemptReader,
): Promise<Contenders & Pick<Read, 'notes'>> {
  if (uploads.length === 0) return { handIn: downloaded, notes: [] };
  const isInTime = ({ time }: Upload): boolean =>
    !isLate({ flaggedLate: false, submittedAt: time }, deadline, reader.runsDeadline);
  const inTime = uploads.filter(isInTime);
  const late = uploads.filter((upload) => !isInTime(upload));
  const last = await readUploads(downloaded, uploads, reader);
  const lastInTime = late.length === 0 ? last : await readUploads(downloaded, inTime, reader);

  const fromDownload: Read = { handIn: downloaded, notes: [] };
  const isDownloadInTime = !isLate(downloaded, deadline, reader.runsDeadline);
  const onTime = [lastInTime, isDownloadInTime ? fromDownload : undefined].find(mayHoldAProgram);
  const counted = onTime ?? [last, fromDownload].find(mayHoldAProgram) ?? last ?? fromDownload;
  const withNote = (note: string): Read => ({ ...counted, notes: [...counted.notes, `${downloaded.name}: ${note}`] });
  if (counted === fromDownload && !mayHoldAProgram(last)) {
    return withNote(`the download's work is marked, since no upload holds a program. ${last?.handIn.message}`);
  }
  if (!onTime?.handIn.source || late.length === 0) return counted;

  // Among all the files, an earlier one with the right name hides a late program under another, or in an archive.
  const isHidden = last !== undefined && isSameProgram(onTime.handIn, last.handIn);
  const rival = isHidden ? await readUploads(downloaded, late, reader) : last;
  if (rival?.handIn.unreadable) {
    return withNote(`a late attempt cannot be read, so the one on time counts. ${rival.handIn.message}`);
  }
  if (!rival?.handIn.source || isSameProgram(onTime.handIn, rival.handIn)) return onTime;
  return { handIn: onTime.handIn, late: rival.handIn, notes: [...new Set([...onTime.notes, ...rival.notes])] };
}

const mayHoldAProgram = (read: Read | undefined): boolean =>
  read?.handIn.source !== undefined || read?.handIn.unreadable === true;

/** A file's name can cost marks, so a renamed one is another program. */
const isSameProgram = (a: HandIn, b: HandIn): boolean => hasSameProgram(a, b) && a.source?.file === b.source?.file;

/** The last attempt among these uploads that holds a program. */
async function readUploads(
  { name, lms }: HandIn,
  uploads: readonly Upload[],
  { wanted, openArchive, attemptFolder }: AttemptReader,
): Promise<Read | undefined> {
  if (uploads.length === 0) return undefined;
  const folderOf = ({ path }: Upload): string =>
    path.startsWith(attemptFolder) ? path.slice(0, path.indexOf('/') + 1) : '';
  const newestFirst = uploads.toSorted((a, b) => Date.parse(a.time) - Date.parse(b.time)).reverse();

  const attempts = [...groupBy(newestFirst, folderOf)];
  const owned = attempts.flatMap(([folder, files], index): OwnedFile[] => {
    // A system's own way with attempts does not apply to uploads.
    const owner = { ...ownerByHand(name), attempt: attempts.length - index, submittedAt: files[0]?.time };
    const newestOfEach = [...groupBy(files, ({ path }) => path).values()].flatMap(([newest]) => newest ?? []);
    return newestOfEach.map((file) => ({ owner, ownPath: file.path.slice(folder.length), file }));
  });
  const { work, notes } = await readStudentWork(owned, openArchive, wanted);
  return { handIn: { ...work, lms, attempt: undefined }, notes };
}
