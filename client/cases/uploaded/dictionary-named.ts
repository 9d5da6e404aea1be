import type { Course } from '../../../assignment/course.ts';
import { DEFAULT_DICTIONARY_FILE } from '../../../assignment/presets.ts';
import { GraderError } from '../../../engine/grader-error.ts';
import type { FetchedFile } from './fetch-files.ts';

/** A run's dictionary is dictionary.txt, whatever the assignment calls it. An S3 client may have left both names. */
export function withDictionaryNamed(files: readonly FetchedFile[], { game }: Course): readonly FetchedFile[] {
  const name = game.dictionary;
  const stored = files.find(({ path }) => path === DEFAULT_DICTIONARY_FILE);
  if (name === undefined || !stored || name.toLowerCase() === stored.path) return files;

  const named = files.find(({ path }) => path.toLowerCase() === name.toLowerCase());
  if (!named) return files.map((file) => (file === stored ? { ...file, path: name } : file));
  if (named.body && stored.body && Buffer.compare(named.body, stored.body) !== 0) {
    const cause = 'The assignment names the first, and the run is graded by the second. Upload the right one as both.';
    throw new GraderError('bad-input', `${named.key} and ${stored.key} differ. ${cause}`);
  }
  return files.filter((file) => file !== stored);
}
