import { GraderError } from '../engine/grader-error.ts';
import { cutLog } from './compiler-log.ts';

/** A fault in provided/ is the instructor's, and gives nobody a mark. */
export const providedDoesNotCompile = (log: string): GraderError =>
  new GraderError('bad-input', `A file in provided/ does not compile. Mend it, and mark again.\n${cutLog(log).trim()}`);
