// The words in a folder's or a file's name hint at what it stands for: a part of a project, a group, or a person.
import { folded } from '../../../assignment/spelling.ts';
import { withoutEnding } from './file-kinds.ts';
import type { Wanted } from './wanted.ts';

/** What students call their own files and folders. */
const PROJECT_WORD =
  /^(my|boggle|main|src|source|code|project|tests?|old|new|final|backup|bak|copy|draft|build|debug|release|)$/;
/** What they also call the one folder or archive around their work. */
const COURSEWORK_WORD =
  /^(c|work|exam|midterm|hw|homework|lab|assignment|ex|exercise|task|q|question|v|version|solution|submission|handin|upload|archive|files?|folder|program|master|)$/;
/** What instructors call a folder of several students. */
const GROUP_WORD =
  /^(late|lates|extensions?|resubmi\p{L}+|resits?|makeups?|regrades?|emailed|students|submissions|sec|sections?|class|tutorial|(mon|tues|wednes|thurs|fri|satur|sun)day)$/u;

const wordsOf = (name: string): string[] => folded(name).split(/[^\p{L}\p{N}]+/u);

const withoutDigits = (word: string): string => word.replace(/\d+/g, '');

/** The words that are no sign of anyone else within an owner's work: their name, and those of the assignment. */
export const ownWordsOf = (owner: string, { isProject, stem, language }: Wanted): string =>
  isProject ? `${owner} ${stem} ${language}` : owner;

function foreignWordsOf(name: string, owner: string): string[] {
  const ownWords = wordsOf(owner);
  return wordsOf(withoutEnding(name)).filter((word) => !PROJECT_WORD.test(word) && !ownWords.includes(word));
}

/** Whether a name within an owner's work is neither the owner's own nor a project's. */
export const isForeign = (name: string, owner: string): boolean => foreignWordsOf(name, owner).length > 0;

/** `hw3` is foreign, and still names nobody. A long number may be a student's id. */
export const mayNameSomeoneElse = (name: string, owner: string): boolean =>
  foreignWordsOf(name, owner).some((word) => /\d{5}/.test(word) || !isCourseworkWord(withoutDigits(word)));

const isCourseworkWord = (word: string): boolean => COURSEWORK_WORD.test(word) || PROJECT_WORD.test(word);

/** Such as `late work`, `sec2` or `Section B`. `late-bo` is a student's. */
export function namesAGroup(name: string): boolean {
  const words = wordsOf(name).map(withoutDigits);
  const isLabel = (word: string): boolean => word.length <= 1 || isCourseworkWord(word);
  return words.some((word) => GROUP_WORD.test(word)) && words.every((word) => GROUP_WORD.test(word) || isLabel(word));
}
