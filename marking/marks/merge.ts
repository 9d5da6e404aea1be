import { folded } from '../../assignment/spelling.ts';
import { claimName, safeName } from '../names.ts';
import { unknownFields } from '../unknown-fields.ts';
import { isByHand, pairUp } from './pair-up.ts';
import { lmsSchema, type StudentRecord, studentRecordSchema, type Work } from './student-record.ts';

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

/** Merges a download into a run by student. With `late`, whatever is new or changed in it is late. */
export function mergeDownload(stored: readonly StudentRecord[], download: readonly Work[], late = false): Merged {
  const records = new Map(stored.map((record) => [record.folder, record]));
  const taken = new Set(stored.map(({ folder }) => folded(folder)));
  const pairs = pairUp(stored, download);
  const folders: string[] = [];
  const notes: string[] = [];

  for (const work of download) {
    const old = pairs.get(work);
    const folder = old?.folder ?? claimName(safeName(work.name), taken);
    folders.push(folder);
    if (!old) {
      records.set(folder, newStudent(work, folder, late));
    } else if (isOlder(work, old)) {
      notes.push(whyKept(old, work));
    } else {
      const record = withWork(old, work, late);
      if (old.source && !record.source) notes.push(`${old.name}: ${PROGRAM_REPLACED}`);
      records.set(folder, record);
    }
  }
  return { records: [...records.values()], folders, absent: stored.length - pairs.size, notes };
}

function newStudent(work: Work, folder: string, late: boolean): StudentRecord {
  return { formatVersion: 1, ...work, flaggedLate: work.flaggedLate || late, folder, overrides: [], trials: [] };
}

const isEmptyFolder = (work: Work): boolean => isByHand(work) && work.files.length === 0;

function whyKept({ name }: StudentRecord, work: Work): string {
  if (isEmptyFolder(work)) return `${name}: the folder is empty, so the run keeps the work that it holds.`;
  return `${name}: the run holds later work than this download does, and keeps it.`;
}

function isOlder(work: Work, old: StudentRecord): boolean {
  if (isEmptyFolder(work)) return old.files.length > 0;

  if (work.attempt !== undefined && old.attempt !== undefined) {
    if (work.attempt === old.attempt) return old.replacedByHand !== undefined;
    return work.attempt < old.attempt;
  }
  if (isByHand(work) || work.unreadable) return false;
  // Moodle numbers no attempts, so the file that was replaced is known by its bytes.
  return old.replacedByHand === (work.source?.base64 ?? '');
}

const hasSameProgram = (old: StudentRecord, work: Work): boolean => old.source?.base64 === work.source?.base64;

function withWork(old: StudentRecord, work: Work, late: boolean): StudentRecord {
  if (work.unreadable) return { ...old, unreadable: true, message: work.message };

  const record = isByHand(work) && !isByHand(old) ? replacedByHand(old, work, late) : handedInAgain(old, work, late);
  if (!hasSameProgram(old, work)) return record;
  const { build, trials, diagnoses, diagnosisVersion, fault } = old;
  const source = work.source && { ...old.source, file: work.source.file, base64: work.source.base64 };
  return { ...record, source, build, trials, diagnoses, diagnosisVersion, fault };
}

/** The student as the download now describes them, with their appeals and not yet marked. */
function handedInAgain(old: StudentRecord, work: Work, late: boolean): StudentRecord {
  return {
    ...newStudent(work, old.folder, isLateNow(old, work, late)),
    lms: { ...work.lms, ...unknownFields(lmsSchema, old.lms) },
    overrides: old.overrides,
    ...unknownFields(studentRecordSchema, old),
  };
}

function isLateNow(old: StudentRecord, work: Work, late: boolean): boolean {
  const isUnchanged = hasSameProgram(old, work) && old.attempt === work.attempt;
  if (!isUnchanged) return late;
  // After an extension, Canvas takes LATE out of the names of the same files.
  const wasExtended = work.lms.system === 'canvas' && work.lms.prefix !== old.lms.prefix;
  return old.flaggedLate && !wasExtended;
}

/** A file put in by hand changes the program, and nothing that the system said of the student. */
function replacedByHand(old: StudentRecord, work: Work, late: boolean): StudentRecord {
  const { name, lms, attempt, submittedAt } = old;
  return {
    ...handedInAgain(old, work, late),
    name,
    lms,
    attempt,
    submittedAt,
    flaggedLate: old.flaggedLate || (late && !hasSameProgram(old, work)),
    replacedByHand: old.replacedByHand ?? old.source?.base64 ?? '',
  };
}
