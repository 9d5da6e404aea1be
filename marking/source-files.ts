import type { Language } from '../assignment/languages.ts';
import { sourceBytes, type Work } from './marks/student-record.ts';
import type { SourceFiles } from './runner.ts';

const longestNameBytes = 255;

/** A zip can hold names that no folder can. Nothing could include such a file. */
function canBeFileName(name: string): boolean {
  const isTooLong = new TextEncoder().encode(name).length > longestNameBytes;
  return !isTooLong && !['', '.', '..'].includes(name) && !name.includes('/') && !name.includes('\0');
}

/** What the compiler is given: the program, under the name that it should have had, and its headers. */
export function sourceFilesOf(source: NonNullable<Work['source']>, { mainFile }: Language): SourceFiles {
  const headers = (source.headers ?? []).filter(({ file }) => canBeFileName(file));
  const files = Object.fromEntries(headers.map((header) => [header.file, sourceBytes(header)]));
  return { ...files, [mainFile]: sourceBytes(source) };
}
