// The dictionary that assignment.yaml names.

import { join } from 'node:path';
import type { Course } from '../../assignment/course.ts';
import { inputError } from '../../engine/grader-error.ts';
import { type Dictionary, readDictionary } from '../../engine/index.ts';
import type { Folder } from './files/folder.ts';
import { accept, type Listener } from './files/listener.ts';
import { readFile, readInstructorsFile } from './files/readable-file.ts';

export interface CourseDictionary {
  readonly words: Dictionary;
  /** As programs are given it: just the words that count, once each and one per line, in the file's order and case. */
  readonly text: string;
}

/** Undefined where the course has none. */
export function readCourseDictionary(
  folder: Folder,
  { game }: Course,
  listener: Listener,
): CourseDictionary | undefined {
  if (game.dictionary === undefined) return undefined;
  const file = folder.findFile(game.dictionary, listener);
  if (file === undefined) {
    const cause = "the assignment needs this dictionary, and there is no such file. Put the course's own there.";
    throw inputError(join(folder.path, game.dictionary), undefined, cause);
  }
  const words = accept(readFile(file, 'dictionary', readDictionary), listener);
  const seen = new Set<string>();
  let text = '';
  for (const entry of readInstructorsFile(file).match(/[A-Za-z]+/g) ?? []) {
    if (!words.has(entry) || seen.has(entry.toUpperCase())) continue;
    seen.add(entry.toUpperCase());
    text += `${entry}\n`;
  }
  return { words, text };
}
