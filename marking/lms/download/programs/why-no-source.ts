import { languageIds } from '../../../../assignment/course.ts';
import { languages } from '../../../../assignment/languages.ts';
import { allOf } from '../../../../engine/wording.ts';
import { isInLanguage, type Wanted } from '../wanted.ts';

const MOST_FILES_IN_MESSAGE = 5;

const COMPILED = /\.(class|jar|pyc)$/i;

/** `paths` are all that a student handed in, and none of them is the program. */
export function whyNoSource(paths: readonly string[], wanted: Wanted): string {
  if (paths.length === 0) return 'Nothing was handed in.';
  const listOf = (some: readonly string[]): string => some.slice(0, MOST_FILES_IN_MESSAGE).join(', ');
  const language = languages[wanted.language].name;
  const inLanguage = paths.filter((path) => isInLanguage(path, wanted));
  if (inLanguage.length > 0) {
    return `No ${wanted.file} was handed in, and no other ${language} file could be the program: ${listOf(inLanguage)}.`;
  }
  return `No ${language} file was handed in, only ${listOf(paths)}.${wanted.isProject ? whatItIs(paths, wanted) : ''}`;
}

/** A sentence to add where the work is in another language, or is only what a compiler made. */
export function whatItIs(paths: readonly string[], wanted: Wanted): string {
  const others = languageIds.filter((language) => paths.some((path) => isInLanguage(path, { language })));
  if (others.length > 0) {
    const names = allOf(others.map((id) => languages[id].name));
    return ` The work is in ${names}, but the assignment is in ${languages[wanted.language].name}.`;
  }
  return paths.some((path) => COMPILED.test(path)) ? ' A compiled file cannot be marked without its source.' : '';
}
