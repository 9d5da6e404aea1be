import type { MarkedStudent } from '../../marks/marked-run.ts';
import { claimName, cutToBytes, isWindowsDevice, safeName } from '../../names.ts';

/** Leaves room for a number and `.html` in the 255 bytes of a file name. */
const MOST_BYTES = 240;
/** What some system forbids in a file's name. Joiners and other unseen characters are part of many names, and stay. */
const FORBIDDEN = /[\p{Cc}\p{Cs}<>:"/\\|?*]/gu;
/** Moodle skips a file whose name starts like a hidden one's. */
const HIDING_START = /^[.~\s]+/;

/**
 * The name of a student's page, without `.html`. Canvas and Moodle hand a re-uploaded file to the student whose ids
 * are in its name. They find those by the underscores, so none may be added, and the ids are never cut off.
 */
export function feedbackName({ lms, student }: Pick<MarkedStudent, 'lms' | 'student'>): string {
  if (lms.prefix === undefined) return safeName(student);
  const whole = `${lms.prefix}_feedback`.replace(FORBIDDEN, '');
  const idsStart = whole.lastIndexOf(`_${lms.id}_`);
  const ids = whole.slice(idsStart < 0 ? whole.lastIndexOf('_') : idsStart);

  let name = whole.slice(0, -ids.length);
  // Moodle writes no underscore in a name, but an unzipper may have.
  if (lms.system === 'moodle' && idsStart >= 0) name = name.replaceAll('_', ' ');
  name = name.replace(HIDING_START, '');
  if (isWindowsDevice(name)) name = name.replaceAll('.', '');
  return cutToBytes(name, MOST_BYTES - Buffer.byteLength(ids)) + ids;
}

/** Each student, by the file name of their page. No two have the same, in any letter case. */
export function feedbackFiles(students: readonly MarkedStudent[]): Map<string, MarkedStudent> {
  const taken = new Set<string>();
  return new Map(students.map((student) => [`${claimName(feedbackName(student), taken)}.html`, student]));
}
