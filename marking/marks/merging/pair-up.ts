import { folded } from '../../../assignment/spelling.ts';
import { GraderError } from '../../../engine/grader-error.ts';
import { oneOf } from '../../../engine/wording.ts';
import { groupBy } from '../../names.ts';
import { withDisplayNames } from '../display-names.ts';
import type { StudentRecord, Work } from '../student-record.ts';
import type { IncomingWork } from './incoming-work.ts';

export const isByHand = ({ lms }: Work): boolean => lms.system === 'folders';

/** Neither a folder made by hand nor a pattern gives a student's id in any system. */
export const hasOnlyAName = (work: Work): boolean => isByHand(work) || work.lms.system === 'pattern';

export const identityOf = ({ lms }: Pick<Work, 'lms'>): string => `${lms.system}:${lms.id}`;

/**
 * The stored student that each work in a download belongs to, where there is one. The id decides. A folder made by
 * hand has no id, so a name decides there, if only one student on each side has it.
 */
export function pairUp(stored: readonly StudentRecord[], download: readonly IncomingWork[]): Map<Work, StudentRecord> {
  const byIdentity = new Map(stored.map((record) => [identityOf(record), record]));
  const pairs = new Map<Work, StudentRecord>();
  for (const work of download) {
    const record = byIdentity.get(identityOf(work));
    if (record) pairs.set(work, record);
  }

  const pairedById = new Set(pairs.values());
  const students = withDisplayNames(stored);
  const candidates: { work: Work; record: StudentRecord }[] = [];
  for (const work of download.filter((each) => !pairs.has(each))) {
    const asFolders = (work.namesAsFolders ?? []).flatMap((name) => byIdentity.get(`folders:${name}`) ?? []);
    const record = asFolders[0] ?? onlyNamesake(work, students);
    if (record && !pairedById.has(record)) candidates.push({ work, record });
  }
  for (const [only, rival] of groupBy(candidates, ({ record }) => record.folder).values()) {
    if (only && !rival) pairs.set(only.work, only.record);
  }
  return pairs;
}

interface Named {
  readonly displayName: string;
  readonly record: StudentRecord;
}

function onlyNamesake(work: Work, students: readonly Named[]): StudentRecord | undefined {
  const found = students.filter((student) => goByOneName(work, student));
  if (found.length > 1 && hasOnlyAName(work)) {
    const choices = oneOf(found.map(({ displayName }) => `"${displayName}"`));
    throw new GraderError('bad-input', `The folder "${work.name}" could be ${choices}. Name it as one of those.`);
  }
  return found.length === 1 ? found[0]?.record : undefined;
}

function goByOneName(work: Work, { displayName, record }: Named): boolean {
  const isAmong = (name: string, names: readonly string[]): boolean => names.map(folded).includes(folded(name));
  if (hasOnlyAName(work)) return isAmong(work.name, [record.name, displayName, record.lms.id]);
  return hasOnlyAName(record) && isAmong(record.name, [work.name, work.lms.id]);
}
