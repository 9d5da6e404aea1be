import { inspect } from 'node:util';
import { messageOf } from '../engine/grader-error.ts';

/** Any step can run out of open files, and a library may pass on the system's words without its code. */
const outOfFiles = /\bE[MN]FILE\b|Too many open files/;

/** What a command says about the error that ended it. */
export function describeError(error: unknown): string {
  if (process.env.BOGGLE_GRADER_DEBUG) return inspect(error);
  const message = messageOf(error);
  const needsAdvice = outOfFiles.test(message) && !message.includes('ulimit -n');
  if (!needsAdvice) return message;
  return `Too many files are open. Raise the limit (ulimit -n), and run this again. (${message})`;
}
