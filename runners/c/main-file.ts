import type { SourceFiles } from '../../marking/runner.ts';

/** The text of each of a student's files, by name. */
export type SourceTexts = ReadonlyMap<string, string>;

/** A file as Latin-1, which takes any bytes through a string and back unchanged. */
export const textOf = (source: Uint8Array): string => Buffer.from(source).toString('latin1');

export const textsOf = (files: SourceFiles): SourceTexts =>
  new Map(Object.entries(files).map(([name, source]) => [name, textOf(source)]));

export const filesOf = (texts: SourceTexts): SourceFiles =>
  Object.fromEntries([...texts].map(([name, text]) => [name, Buffer.from(text, 'latin1')]));

export const editEach = (texts: SourceTexts, edit: (text: string) => string): SourceTexts =>
  new Map([...texts].map(([name, text]) => [name, edit(text)]));

/** The text with `preamble` before it, and its lines numbered as they were. */
export const withPreamble = (preamble: string, text: string): string => `${preamble}#line 1\n${text}`;

/** A compiler would take some names for a flag, or for a file of flags. */
export const asArgument = (name: string): string => (/^[-@]/.test(name) ? `./${name}` : name);
