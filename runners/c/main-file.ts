import { languages } from '../../assignment/languages.ts';
import type { SourceFiles } from '../../marking/runner.ts';

export const mainFile: string = languages.c.mainFile;

/** The main file as Latin-1, which takes any bytes through a string and back unchanged. */
export function mainTextOf(files: SourceFiles): string {
  const source = files[mainFile];
  if (source === undefined) throw new Error(`A runner was given no ${mainFile}.`);
  return Buffer.from(source).toString('latin1');
}

export const withMainText = (files: SourceFiles, text: string): SourceFiles => ({
  ...files,
  [mainFile]: Buffer.from(text, 'latin1'),
});

/** The text with `preamble` before it, and its lines numbered as they were. */
export const withPreamble = (preamble: string, text: string): string => `${preamble}#line 1\n${text}`;
