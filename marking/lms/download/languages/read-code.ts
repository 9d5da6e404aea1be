import type { LanguageId } from '../../../../assignment/course.ts';
import { decodeText } from '../../../../engine/read/decode-text.ts';
import type { DownloadFile } from '../download.ts';
import type { Wanted } from '../wanted.ts';
import { readerOfC } from './c.ts';
import { readerOfJava } from './java.ts';
import { readerOfPython } from './python.ts';
import type { SourceReader } from './source-reader.ts';

export const MOST_SOURCE_MIB = 1;
export const MOST_SOURCE_BYTES = MOST_SOURCE_MIB * 2 ** 20;

export const readers: Readonly<Record<LanguageId, SourceReader>> = {
  c: readerOfC('.c'),
  cpp: readerOfC('.cpp', '.cc', '.cxx'),
  java: readerOfJava,
  python: readerOfPython,
};

/** A file's source without its comments. One that is too large to be built counts as empty. */
export async function readCode(file: DownloadFile, { language }: Wanted): Promise<string> {
  return file.size > MOST_SOURCE_BYTES ? '' : readers[language].codeOf(decodeText(await file.read()));
}

/** Whether a source could be the program itself, and not only a part of it. */
export function isWholeProgram(code: string, { language, driver, stem }: Wanted): boolean {
  const reader = readers[language];
  return driver === undefined ? reader.startsProgram(code) : reader.servesDriver(code, reader.codeOf(driver), stem);
}
