import { GraderError } from '../../../engine/grader-error.ts';
import { failure, type Notice, warning } from '../../../engine/notice.ts';
import { formatProblem, type Problem, type Read } from '../../../engine/problem.ts';

/** Whoever hears what a reader has to say about the instructor's files. */
export interface Listener {
  tell(...notices: readonly Notice[]): void;
}

export function tellProblems(listener: Listener, warnings: readonly Problem[], errors: readonly Problem[] = []): void {
  listener.tell(...warnings.map(formatProblem).map(warning), ...errors.map(formatProblem).map(failure));
}

/** What was read, once its warnings are told. Errors end the operation. */
export function accept<T>(read: Read<T>, listener: Listener): T {
  tellProblems(listener, read.warnings);
  if (!read.ok) throw new GraderError('bad-input', read.errors.map(formatProblem).join('\nerror: '));
  return read.value;
}
