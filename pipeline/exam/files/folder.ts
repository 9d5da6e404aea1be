// A folder as the readers of cases see it. It lies on the disk, or was fetched from a store or unpacked from a zip.
import { join } from 'node:path';
import { warning } from '../../../engine/notice.ts';
import type { Entry } from '../../upload/archive/entry.ts';
import type { Listener } from './listener.ts';
import type { ReadableFile } from './readable-file.ts';

export interface Folder {
  /** For messages. */
  readonly path: string;
  /** A case that lies at its top takes this name. */
  readonly name: string;
  /** Every file below it. */
  list(listener: Listener): Entry[];
  /** One of the files that it lists. */
  fileAt(path: string): ReadableFile;
  /** A file at its top, in any letter case. */
  findFile(name: string, listener: Listener): ReadableFile | undefined;
  /** A folder at its top, in any letter case. */
  findFolder(name: string, listener: Listener): Folder | undefined;
}

/** Which of a folder's names is read as `name`. */
export function spellingAmong(
  names: readonly string[],
  name: string,
  folder: string,
  listener: Listener,
): string | undefined {
  const spellings = names.filter((each) => each.toLowerCase() === name.toLowerCase());
  const found = spellings.includes(name) ? name : spellings[0];
  for (const twin of spellings.filter((each) => each !== found)) {
    listener.tell(warning(`${join(folder, twin)} is not read. Only ${found} is.`));
  }
  return found;
}
