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
