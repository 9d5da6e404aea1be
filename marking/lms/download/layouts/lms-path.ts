import type { OwnedPath } from '../owner.ts';
import { readBlackboardPath } from './blackboard.ts';
import { readCanvasPath } from './canvas.ts';
import { readMoodlePath } from './moodle.ts';

/** For the systems that name the student in each path. Canvas comes last, since its pattern is the loosest. */
export const readLmsPath = (path: string): OwnedPath | undefined =>
  readMoodlePath(path) ?? readBlackboardPath(path) ?? readCanvasPath(path);

export const isLmsPath = (path: string): boolean => readLmsPath(path) !== undefined;
