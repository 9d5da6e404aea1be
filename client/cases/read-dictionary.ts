// The dictionary that assignment.yaml names.
import { join } from 'node:path';
import type { Course } from '../../assignment/course.ts';
import { inputError } from '../../engine/grader-error.ts';
import type { Dictionary } from '../../engine/index.ts';
import { asFolder, type Folder } from '../disk/folder.ts';
import { readDictionaryFile, readInstructorsFile } from '../disk/read-file.ts';
import { accept, type Reporter } from '../reporter.ts';

export interface CourseDictionary {
  readonly words: Dictionary;
  /** As programs are given it: just the words that count, once each and one per line, in the file's order and case. */
  readonly text: string;
}

/** Undefined where the course has none. */
export function readCourseDictionary(
  source: string | Folder,
  { game }: Course,
  reporter: Reporter,
): CourseDictionary | undefined {
  if (game.dictionary === undefined) return undefined;
  const folder = asFolder(source);
  const file = folder.findFile(game.dictionary, reporter);
  if (file === undefined) {
    const cause = "the assignment needs this dictionary, and there is no such file. Put the course's own there.";
    throw inputError(join(folder.path, game.dictionary), undefined, cause);
  }
  const words = accept(readDictionaryFile(file), reporter);
  const seen = new Set<string>();
  let text = '';
  for (const entry of readInstructorsFile(file).match(/[A-Za-z]+/g) ?? []) {
    if (!words.has(entry) || seen.has(entry.toUpperCase())) continue;
    seen.add(entry.toUpperCase());
    text += `${entry}\n`;
  }
  return { words, text };
}
