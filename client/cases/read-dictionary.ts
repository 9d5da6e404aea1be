// The dictionary that assignment.yaml names.
import { join } from 'node:path';
import type { Course } from '../../assignment/course.ts';
import { inputError } from '../../engine/grader-error.ts';
import type { Dictionary } from '../../engine/index.ts';
import { fileBeside } from '../disk/file-beside.ts';
import { readDictionaryFile, readInstructorsFile } from '../disk/read-file.ts';
import { accept, type Reporter } from '../reporter.ts';

export interface CourseDictionary {
  readonly words: Dictionary;
  /** As programs are given it: just the words that count, once each and one per line, in the file's order and case. */
  readonly text: string;
}

/** Undefined where the course has none. */
export function readCourseDictionary(
  folder: string,
  { game }: Course,
  reporter: Reporter,
): CourseDictionary | undefined {
  if (game.dictionary === undefined) return undefined;
  const path = fileBeside(folder, game.dictionary, reporter);
  if (path === undefined) {
    const cause = "the assignment needs this dictionary, and there is no such file. Put the course's own there.";
    throw inputError(join(folder, game.dictionary), undefined, cause);
  }
  const words = accept(readDictionaryFile(path), reporter);
  const seen = new Set<string>();
  let text = '';
  for (const entry of readInstructorsFile(path).match(/[A-Za-z]+/g) ?? []) {
    if (!words.has(entry) || seen.has(entry.toUpperCase())) continue;
    seen.add(entry.toUpperCase());
    text += `${entry}\n`;
  }
  return { words, text };
}
