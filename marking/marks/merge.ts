import { folded } from '../../assignment/spelling.ts';
import { GraderError } from '../../engine/grader-error.ts';
import { claimName, groupBy, safeName } from '../names.ts';
import { displayNames, type StudentRecord, type Work } from './student-record.ts';

const identity = ({ lms }: Work): string => `${lms.system}:${lms.id}`;
const isByHand = ({ lms }: Work): boolean => lms.system === 'folders';

export interface Merged {
  readonly records: StudentRecord[];
  /** How many stored students the download lacks. They are kept. */
  readonly absent: number;
  readonly notes: string[];
}

/** Merges a download into a run by student. With `late`, whatever is new or changed in it is late. */
export function mergeDownload(stored: readonly StudentRecord[], download: readonly Work[], late = false): Merged {
  const records = new Map(stored.map((record) => [record.folder, record]));
  const taken = new Set(stored.map(({ folder }) => folded(folder)));
  const earlier = pairUp(stored, download);
  const notes: string[] = [];

  for (const work of download) {
    const old = earlier.get(work);
    if (old && isOlder(work, old)) {
      notes.push(`${old.name}: the run holds later work than this download does, and keeps it.`);
      continue;
    }
    if (old && work.unreadable) {
      records.set(old.folder, { ...old, unreadable: true, message: work.message });
      continue;
    }
    const folder = old?.folder ?? claimName(safeName(work.name), taken);
    const sameSource = old?.source?.base64 === work.source?.base64;
    const unchanged = old !== undefined && sameSource && old.attempt === work.attempt;
    // After an extension, Canvas takes LATE out of the names of the same files.
    const extended = work.lms.system === 'canvas' && work.lms.prefix !== old?.lms.prefix;
    const stillLate = unchanged && old.flaggedLate && !extended;
    const flaggedLate = work.flaggedLate || stillLate || (late && !unchanged);
    const fresh = { formatVersion: 1, ...work, flaggedLate, folder, trials: [] } as const;
    const kept = old && sameSource && { build: old.build, trials: old.trials, diagnoses: old.diagnoses };
    const replaced = old && isByHand(work) && !isByHand(old) && standingOf(old, late && !sameSource);
    records.set(folder, { ...fresh, ...kept, ...replaced, overrides: old?.overrides ?? [] });
  }
  return { records: [...records.values()], absent: stored.length - earlier.size, notes };
}

/** A file put in by hand changes the program, and nothing that the system said of the student. */
function standingOf(old: StudentRecord, late: boolean): Partial<StudentRecord> {
  const { name, lms, attempt, submittedAt, flaggedLate, replacedByHand = old.source?.base64 ?? '' } = old;
  return { name, lms, attempt, submittedAt, flaggedLate: flaggedLate || late, replacedByHand };
}

function isOlder(work: Work, old: StudentRecord): boolean {
  if (isByHand(work) && work.files.length === 0) return old.files.length > 0;
  // Moodle numbers no attempts, so the file that was replaced is known by its bytes.
  if (work.attempt === undefined || old.attempt === undefined) {
    return !isByHand(work) && !work.unreadable && old.replacedByHand === (work.source?.base64 ?? '');
  }
  return work.attempt < old.attempt || (work.attempt === old.attempt && old.replacedByHand !== undefined);
}

/** By id; then, since a folder made by hand has no id, by a name that only one student on each side has. */
function pairUp(stored: readonly StudentRecord[], download: readonly Work[]): Map<Work, StudentRecord> {
  const byIdentity = new Map(stored.map((record) => [identity(record), record]));
  const pairs = new Map<Work, StudentRecord>();
  for (const work of download) {
    const old = byIdentity.get(identity(work));
    if (old) pairs.set(work, old);
  }

  const paired = new Set(pairs.values());
  const shown = displayNames(stored);
  const wishes = download.flatMap((work) => {
    if (pairs.has(work)) return [];
    const found = stored.filter((old, index) => {
      const names = [old.name, shown[index] ?? '', old.lms.id].map(folded);
      if (isByHand(work)) return names.includes(folded(work.name));
      return isByHand(old) && [work.name, work.lms.id].map(folded).includes(folded(old.name));
    });
    if (isByHand(work) && found.length > 1) {
      const choices = found.map((old) => `"${shown[stored.indexOf(old)]}"`).join(' or ');
      throw new GraderError('bad-input', `The folder "${work.name}" could be ${choices}. Name it as one of those.`);
    }
    return found.length === 1 ? found.filter((old) => !paired.has(old)).map((old) => ({ work, old })) : [];
  });
  for (const [only, rival] of groupBy(wishes, ({ old }) => old.folder).values()) {
    if (only && !rival) pairs.set(only.work, only.old);
  }
  return pairs;
}
