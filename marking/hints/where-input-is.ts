import { type Course, hasWordList } from '../../assignment/course.ts';
import { allOf } from '../../engine/wording.ts';
import { asCode } from './errors/tool-words.ts';

/** The names under which a program finds its files. */
export function inputFilesOf(course: Course): string[] {
  const { boardFile, wordsFile } = course.program;
  const names = hasWordList(course) ? [boardFile, wordsFile] : [boardFile];
  return course.game.dictionary === undefined ? names : [...names, course.game.dictionary];
}

export function whereInputIs(course: Course): string {
  const { input } = course.program;
  if (input === 'stdin') return 'The input comes on standard input.';
  if (input === 'arguments') return "The program's arguments name the files to read.";
  return `The input is in ${allOf(inputFilesOf(course).map(asCode))}, in the program's own folder.`;
}
