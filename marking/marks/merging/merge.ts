import { folded } from '../../../assignment/spelling.ts';
import { baseName } from '../../lms/download/file-kinds.ts';
import { claimName, safeName } from '../../names.ts';
import { unknownFields } from '../../unknown-fields.ts';
import { withDisplayNames } from '../display-names.ts';
import {
  appealsOf,
  type Findings,
  lmsSchema,
  type StudentRecord,
  studentRecordSchema,
  type Work,
} from '../student-record.ts';
import { type IncomingWork, workToStore } from './incoming-work.ts';
import { isMisreadingOf } from './misread.ts';
import { hasOnlyAName, isByHand, pairUp } from './pair-up.ts';
import { whyStoredWorkStays } from './stored-work-stays.ts';

export interface Merged {
  readonly records: StudentRecord[];
  /** The folders of the students whom the download holds. */
  readonly folders: string[];
  /** How many stored students the download lacks. They are kept. */
  readonly absent: number;
  readonly notes: string[];
}

const PROGRAM_REPLACED =
  'the latest attempt holds no program, and replaces one that did. To use the earlier file, put it in by hand.';

const LATE_WORK_REPLACED =
  'a program that counts as on time replaces a late one. If the late one is newer, mark it again, with --late.';

/** Merges a download into a run by student. With `late`, whatever is new or changed in it is late. */
export function mergeDownload(
  stored: readonly StudentRecord[],
  download: readonly IncomingWork[],
  late = false,
): Merged {
  const records = new Map(stored.map((record) => [record.folder, record]));
  const taken = new Set(stored.map(({ folder }) => folded(folder)));
  const pairs = pairUp(stored, download);
  const folders: string[] = [];
  const notes: string[] = [];

  for (const incoming of download) {
    const old = pairs.get(incoming);
    const folder = old?.folder ?? claimName(safeName(incoming.name), taken);
    folders.push(folder);
    if (!old) {
      records.set(folder, newStudent(workToStore(incoming), folder, late));
      continue;
    }
    const whyNot = whyStoredWorkStays(old, incoming);
    if (whyNot) {
      notes.push(`${old.name}: ${whyNot}`);
      continue;
    }
    const record = withWork(old, workToStore(incoming), late);
    for (const note of surprisesIn(old, record)) notes.push(`${old.name}: ${note}`);
    records.set(folder, record);
  }

  const paired = new Set(pairs.values());
  const unpaired = withDisplayNames(stored).filter(({ record }) => !paired.has(record));
  const leftovers = unpaired.flatMap(({ displayName, record }) => noteOnLeftover(displayName, record, download) ?? []);
  const absent = unpaired.length - leftovers.length;
  return { records: [...records.values()], folders, absent, notes: [...notes, ...leftovers] };
}

/** Its row stays, since it may hold an appeal, and nothing that is stored is dropped unasked. */
function noteOnLeftover(shownAs: string, record: StudentRecord, download: readonly IncomingWork[]): string | undefined {
  const owner = download.find((work) => isMisreadingOf(record, work));
  if (!owner) return undefined;
  return `the row "${shownAs}" is no student, but an earlier reading of a file of ${owner.name}. For a list without it, use another --run.`;
}

export function newStudent(work: Work, folder: string, late = false): StudentRecord {
  return { formatVersion: 1, ...work, flaggedLate: work.flaggedLate || late, folder, overrides: [], trials: [] };
}

function surprisesIn(old: StudentRecord, record: StudentRecord): string[] {
  const notes: string[] = [];
  if (old.source && !record.source) notes.push(PROGRAM_REPLACED);
  if (old.lms.system !== record.lms.system) return notes;
  // Without numbered attempts, an old download cannot be told from a new one.
  const isNoLongerLate = old.flaggedLate && !record.flaggedLate;
  if (record.attempt === undefined && isNoLongerLate && !hasSameProgram(old, record)) notes.push(LATE_WORK_REPLACED);
  if (folded(old.name) !== folded(record.name)) {
    notes.push(
      `the id ${old.lms.id} now comes under the name "${record.name}". If that is someone else, use another --run.`,
    );
  }
  if (old.source && record.source && (record.attempt ?? 0) < (old.attempt ?? 0)) {
    notes.push('by this download an earlier attempt is the active one, so that is marked.');
  }
  return notes;
}

const headersOf = ({ source }: Work): string =>
  JSON.stringify(source?.headers?.map((each) => [each.file, each.base64]));

const hasSameMainFile = (old: Work, work: Work): boolean => old.source?.base64 === work.source?.base64;

export const hasSameProgram = (old: Work, work: Work): boolean =>
  hasSameMainFile(old, work) && headersOf(old) === headersOf(work);

/** Whether the student changed nothing. A record may list a file that was handed in, and not hold it. */
export function isSameHandIn(old: StudentRecord, work: Work): boolean {
  if (hasSameProgram(old, work)) return true;
  const headers = new Map(work.source?.headers?.map(({ file, base64 }) => [file, base64]));
  const keepsHeaders = (old.source?.headers ?? []).every(({ file, base64 }) => headers.get(file) === base64);
  return (
    hasSameMainFile(old, work) && keepsHeaders && old.files.toSorted().join('/') === work.files.toSorted().join('/')
  );
}

function withWork(old: StudentRecord, handedIn: Work, late: boolean): StudentRecord {
  if (handedIn.unreadable) return { ...old, unreadable: true, message: handedIn.message };

  const standsIn = hasOnlyAName(handedIn) && !isByHand(old) && handedIn.lms.system !== old.lms.system;
  const work = standsIn ? withStoredHeaders(handedIn, old) : handedIn;
  const record = standsIn ? replacedByHand(old, work, late) : handedInAgain(old, work, late);
  if (!hasSameProgram(old, work)) return record;
  const source = work.source && { ...old.source, file: work.source.file, base64: work.source.base64 };
  return { ...record, source, ...findingsOf(old) };
}

export function findingsOf(record: StudentRecord): Findings {
  const { build, trials, diagnoses, diagnosisVersion, skills, mending, hints, fault } = record;
  return { build, trials, diagnoses, diagnosisVersion, skills, mending, hints, fault };
}

/** A student who emails a corrected file does not send its headers again. */
function withStoredHeaders(work: Work, old: StudentRecord): Work {
  if (!work.source || work.source.headers || !old.source?.headers) return work;
  return { ...work, source: { ...work.source, headers: old.source.headers } };
}

/** The student as the download now describes them, with their appeals and not yet marked. */
function handedInAgain(old: StudentRecord, work: Work, late: boolean): StudentRecord {
  return {
    ...newStudent(work, old.folder, isLateNow(old, work, late)),
    lms: { ...work.lms, ...unknownFields(lmsSchema, old.lms) },
    ...appealsOf(old),
    lastMark: old.lastMark,
    ...unknownFields(studentRecordSchema, old),
  };
}

/** The program was handed in already, when the course asked for another file. */
function wasPassedOver(old: StudentRecord, { source, wantedFile }: Work): boolean {
  if (old.wantedFile === wantedFile || old.source?.file === source?.file) return false;
  return old.files.some((path) => baseName(path) === source?.file);
}

function isLateNow(old: StudentRecord, work: Work, late: boolean): boolean {
  // A run that took this layout for folders made by hand knows no attempt.
  const isUnchanged =
    (isSameHandIn(old, work) || wasPassedOver(old, work)) && (old.attempt === work.attempt || isByHand(old));
  if (!isUnchanged) return late;
  // After an extension, Canvas takes LATE out of the names of the same files.
  const wasExtended = work.lms.system === 'canvas' && work.lms.prefix !== old.lms.prefix;
  return old.flaggedLate && !wasExtended;
}

/** A file put in by hand changes the program, and nothing that the system said of the student. */
function replacedByHand(old: StudentRecord, work: Work, late: boolean): StudentRecord {
  const { name, lms, attempt, submittedAt } = old;
  const changesNothing = hasSameProgram(old, work) && old.source?.file === work.source?.file;
  return {
    ...handedInAgain(old, work, late),
    name,
    lms,
    attempt,
    submittedAt,
    flaggedLate: old.flaggedLate || (late && !isSameHandIn(old, work)),
    replacedByHand: changesNothing ? old.replacedByHand : (old.replacedByHand ?? old.source?.base64 ?? ''),
  };
}
