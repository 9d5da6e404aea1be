import type { OwnedPath } from '../owners/owner.ts';
import { readAutolabPath } from './autolab.ts';
import { readBlackboardPath } from './blackboard.ts';
import { readBrightspacePath } from './brightspace.ts';
import { readCanvasPath } from './canvas.ts';
import { readMoodlePath } from './moodle.ts';

const READERS = [readMoodlePath, readBlackboardPath, readBrightspacePath, readAutolabPath, readCanvasPath];

/** For the systems that name the student in each path. The first reading wins, and Canvas's pattern is the loosest. */
export function readLmsPath(path: string): OwnedPath | undefined {
  for (const read of READERS) {
    const owned = read(path);
    if (owned) return owned;
  }
  return undefined;
}

export const isLmsPath = (path: string): boolean => readLmsPath(path) !== undefined;
