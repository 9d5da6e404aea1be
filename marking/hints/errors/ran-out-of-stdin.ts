import type { SourcePlace } from '../../output/thrown.ts';
import type { SourceFiles } from '../../runner.ts';
import { linesOfFile } from './source-place.ts';

/** The name on which a Scanner's or a reader's method is called, as `in` in `in.nextLine()`. */
const readFrom = /\b(\w+)\.(?:next|readLine)/g;
/** The name that a statement gives to a new object. */
const givenNew = /\b(\w+)\s*=\s*new\b/;

/** Whether the exception means that standard input was empty. Java's do not say which input, so the source must. */
export function ranOutOfStdin(exception: string, frame: SourcePlace | undefined, files: SourceFiles): boolean {
  if (exception === 'EOFError') return true;
  if (frame === undefined) return false;
  const lines = linesOfFile(files, frame.file);
  const line = lines[frame.line - 1] ?? '';
  // At the end of the input a Scanner throws, and a reader gives null.
  const usesNullLine = exception === 'NullPointerException' && line.includes('.readLine().');
  if (exception !== 'NoSuchElementException' && !usesNullLine) return false;
  if (line.includes('System.in')) return true;

  const readers = new Set([...line.matchAll(readFrom)].map(([, name]) => name));
  const statements = lines.join('\n').split(';');
  const makers = statements.filter((statement) => readers.has(givenNew.exec(statement)?.[1]));
  return makers.length > 0 && makers.every((statement) => statement.includes('System.in'));
}
