// A run's files, as the folder from which they were uploaded.
import type { Course } from '../../../assignment/course.ts';
import { DEFAULT_DICTIONARY_FILE } from '../../../assignment/presets.ts';
import { GraderError } from '../../../engine/grader-error.ts';
import { spellingAmong } from '../../disk/file-beside.ts';
import type { Folder } from '../../disk/folder.ts';
import type { ReadableFile } from '../../disk/read-file.ts';
import type { FetchedFile } from './fetch-files.ts';

export function fetchedFolder(path: string, files: readonly FetchedFile[]): Folder {
  const byPath = new Map(files.map((file) => [file.path, file]));
  const fileNames = files.filter((file) => !file.path.includes('/')).map((file) => file.path);
  const folderNames = [...new Set(files.flatMap((file) => /^[^/]+(?=\/)/.exec(file.path) ?? []))];

  function fileAt(below: string): ReadableFile {
    const file = byPath.get(below);
    if (!file) throw new Error(`${path} does not list ${below}.`);
    return { path: file.key, bytesUpTo: (limit) => (file.size > limit ? undefined : bodyOf(file)) };
  }

  return {
    path,
    list: () => files.map((file) => ({ path: file.path, size: file.size, read: async () => bodyOf(file) })),
    fileAt,
    findFile(name, reporter) {
      const found = spellingAmong(fileNames, name, path, reporter);
      return found === undefined ? undefined : fileAt(found);
    },
    findFolder(name, reporter) {
      const found = spellingAmong(folderNames, name, path, reporter);
      if (found === undefined) return undefined;
      const inside = files.filter((file) => file.path.startsWith(`${found}/`));
      return fetchedFolder(
        `${path}/${found}`,
        inside.map((file) => ({ ...file, path: file.path.slice(found.length + 1) })),
      );
    },
  };
}

function bodyOf({ key, body }: FetchedFile): Uint8Array {
  if (!body) throw new Error(`${key} was not fetched.`);
  return body;
}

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
