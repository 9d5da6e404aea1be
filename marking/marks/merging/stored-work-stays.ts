import type { Lms } from '../lms.ts';
import type { StudentRecord } from '../student-record.ts';
import type { IncomingWork } from './incoming-work.ts';
import { isByHand } from './pair-up.ts';

const HOLDS_LATER_WORK = 'the run holds later work than this download does, and keeps it.';

/** In these, attempts add up, and the latest that holds a program counts. In the others, one replaces another. */
const KEEP_EVERY_ATTEMPT: readonly Lms['system'][] = ['blackboard', 'brightspace', 'autolab', 'pattern'];

/** Why a student's work in a download does not replace what the run holds, or undefined if it does. */
export function whyStoredWorkStays(old: StudentRecord, work: IncomingWork): string | undefined {
  if (isByHand(work) && work.files.length === 0) {
    return old.files.length > 0 ? 'the folder is empty, so the run keeps the work that it holds.' : undefined;
  }
  if (KEEP_EVERY_ATTEMPT.includes(work.lms.system) && !work.unreadable) {
    const isForSameCourse = old.wantedFile === work.wantedFile;
    if (old.source && !work.source && isForSameCourse)
      return 'this download holds no program, so the run keeps the earlier attempt.';
    if (work.source && !old.source && !old.unreadable && old.replacedByHand === undefined) return undefined;
  }
  return isOlder(work, old) ? HOLDS_LATER_WORK : undefined;
}

function isOlder(work: IncomingWork, old: StudentRecord): boolean {
  if (work.attempt !== undefined && old.attempt !== undefined && work.lms.system === old.lms.system) {
    if (work.attempt === old.attempt) return old.replacedByHand !== undefined;
    return work.attempt < old.attempt && !work.inactiveAttempts?.includes(old.attempt);
  }
  if (isByHand(work) || work.unreadable) return false;
  // Moodle numbers no attempts, so the file that was replaced is known by its bytes.
  return old.replacedByHand === (work.source?.base64 ?? '');
}
