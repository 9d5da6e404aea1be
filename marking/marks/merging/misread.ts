// A run keeps what its first download was read as. A release that did not know the layout took each attempt for a
// student, or a whole quiz for one.

import type { Work } from '../student-record.ts';
import type { IncomingWork } from './incoming-work.ts';
import { isByHand } from './pair-up.ts';

/** Whether a stored student is only another reading of one of this work's files. */
export function isMisreadingOf(stored: Work, { namesAsFolders = [], quizFiles = [] }: IncomingWork): boolean {
  if (isByHand(stored)) return namesAsFolders.includes(stored.lms.id);
  return stored.lms.system === 'canvas' && quizFiles.some((name) => name.startsWith(`${stored.lms.prefix}_`));
}
