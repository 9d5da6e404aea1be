// A folder as the readers of cases see it. It lies on the disk, or was fetched from a store.
import { join } from 'node:path';
import type { Entry } from '../../pipeline/upload/archive/entry.ts';
import type { Reporter } from '../reporter.ts';
import { fileBeside, isFolder } from './file-beside.ts';
import { listFolder } from './list-folder.ts';
import { asFile, type ReadableFile } from './read-file.ts';

export interface Folder {
  /** For messages. */
  readonly path: string;
  /** Every file below it. */
  list(reporter: Reporter): Entry[];
  /** One of the files that it lists. */
  fileAt(path: string): ReadableFile;
  /** A file at its top, in any letter case. */
  findFile(name: string, reporter: Reporter): ReadableFile | undefined;
  /** A folder at its top, in any letter case. */
  findFolder(name: string, reporter: Reporter): Folder | undefined;
}

/** A string is a path on the disk. */
export const asFolder = (folder: string | Folder): Folder => (typeof folder === 'string' ? onDisk(folder) : folder);

function onDisk(path: string): Folder {
  return {
    path,
    list: (reporter) => listFolder(path, reporter).entries,
    fileAt: (below) => asFile(join(path, below)),
    findFile(name, reporter) {
      const found = fileBeside(path, name, reporter);
      return found === undefined ? undefined : asFile(found);
    },
    findFolder(name, reporter) {
      const found = fileBeside(path, name, reporter);
      return found !== undefined && isFolder(found) ? onDisk(found) : undefined;
    },
  };
}
