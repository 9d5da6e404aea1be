// Files that were fetched or unpacked, as the folder that they came from.
import { posix } from 'node:path';
import { type Folder, spellingAmong } from './folder.ts';
import type { ReadableFile } from './readable-file.ts';

export interface FileInMemory {
  /** Where it came from, for messages. */
  readonly key: string;
  /** Below the folder, in Unicode NFC. */
  readonly path: string;
  readonly size: number;
  /** Absent for a file that no reader of cases opens. */
  readonly body?: Uint8Array;
}

type Placed = Pick<FileInMemory, 'path'>;

/** A folder's files come before any name that only starts like the folder's. */
const sortKeyOf = ({ path }: Placed): Buffer => Buffer.from(path.replaceAll('/', '\0'));

/** The order in which a folder on the disk is walked, which the digest of provided/ follows. */
export const inWalkOrder = (a: Placed, b: Placed): number => Buffer.compare(sortKeyOf(a), sortKeyOf(b));

export function folderInMemory(path: string, files: readonly FileInMemory[]): Folder {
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
    name: posix.basename(path),
    list: () => files.map((file) => ({ path: file.path, size: file.size, read: async () => bodyOf(file) })),
    fileAt,
    findFile(name, listener) {
      const found = spellingAmong(fileNames, name, path, listener);
      return found === undefined ? undefined : fileAt(found);
    },
    findFolder(name, listener) {
      const found = spellingAmong(folderNames, name, path, listener);
      if (found === undefined) return undefined;
      const inside = files.filter((file) => file.path.startsWith(`${found}/`));
      return folderInMemory(
        `${path}/${found}`,
        inside.map((file) => ({ ...file, path: file.path.slice(found.length + 1) })),
      );
    },
  };
}

function bodyOf({ key, body }: FileInMemory): Uint8Array {
  if (!body) throw new Error(`${key} was not fetched.`);
  return body;
}
