export const tookTooLong = 'The compiler took too long, and was stopped.\n';

export const compilerCrashed = (cause: string): string => `The compiler crashed: ${cause}\n`;

/** gcc also calls it an internal error when a source drives it past a limit on time or file size. */
const crash = /^The compiler crashed|^\S+ (internal compiler error: (?!CPU|File size|Profiling)|fatal error: Killed)/m;
const outOfMemory = /out of memory|memory exhausted/;

/** Whether the compiler itself broke. A source that uses up the compiler's limits is the student's fault. */
export const blamesCompiler = (log: string): boolean => crash.test(log) && !outOfMemory.test(log);

const longestLog = 16 * 1024;
const mostErrorsAfterCut = 5;
const longestErrorAfterCut = 300;

/** Keeps the start and, since warnings can bury them, the first errors after it. */
export function cutLog(log: string): string {
  if (log.length <= longestLog) return log;
  const lastLineEnd = log.lastIndexOf('\n', longestLog);
  const cutAt = lastLineEnd === -1 ? longestLog : lastLineEnd + 1;
  const errors = log
    .slice(cutAt)
    .split('\n')
    .filter((line) => /\berror: |undefined reference/.test(line))
    .slice(0, mostErrorsAfterCut)
    .map((line) => `${line.slice(0, longestErrorAfterCut)}\n`);
  const note = `[cut: the compiler said more than is shown${errors.length > 0 ? '; its next errors follow' : ''}]\n`;
  return log.slice(0, cutAt) + note + errors.join('');
}
