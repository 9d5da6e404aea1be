// Turns a place that a compiler or a runtime names into a line that the student's file has.
import type { Language } from '../../../assignment/languages.ts';
import { decodeText } from '../../../engine/read/decode-text.ts';
import type { SourcePlace } from '../../output/thrown.ts';
import type { SourceFiles } from '../../runner.ts';
import { sourceLines } from '../../similar/source-lines.ts';
import type { Hint } from '../hint.ts';
import { asCode } from './tool-words.ts';

export type HintPlace = Pick<Hint, 'line' | 'file'>;

export const nowhere: HintPlace = { line: null };

export const isOwnFile = (files: SourceFiles, file: string): boolean => Object.hasOwn(files, file);

/** As the pages count them. */
export const linesOfFile = (files: SourceFiles, file: string): string[] =>
  sourceLines(decodeText(files[file] ?? new Uint8Array()));

const lineDirective = /^[ \t]*#[ \t]*(?:line\b|\d)/;

/** After `#line`, a compiler's numbers are not the file's, and may even be given under another file's name. */
function renumbersLines(files: SourceFiles, { id, sourceFile }: Language): boolean {
  if (id !== 'c' && id !== 'cpp') return false;
  const sources = Object.keys(files).filter((file) => sourceFile.test(file));
  return sources.some((file) => linesOfFile(files, file).some((line) => lineDirective.test(line)));
}

/** `file` is one of `files`. A tool may put the end of the input past the last line. */
export function hintPlace({ file, line }: SourcePlace, files: SourceFiles, language: Language): HintPlace {
  const within = Math.min(line, linesOfFile(files, file).length);
  return within < 1 || renumbersLines(files, language) ? nowhere : placeAt({ file, line: within }, language);
}

/** For a line that is known to be in the file. */
export const placeAt = ({ file, line }: SourcePlace, { mainFile }: Language): HintPlace =>
  file === mainFile ? { line } : { line, file };

/** The subject of a hint's sentence. */
export function subjectOf({ line, file }: HintPlace): string {
  if (line === null) return 'The program';
  return file === undefined ? `Line ${line}` : `Line ${line} of ${asCode(file)}`;
}
