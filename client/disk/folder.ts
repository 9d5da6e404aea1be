import { existsSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { GraderError } from '../../engine/grader-error.ts';
import type { Folder } from '../../pipeline/exam/files/folder.ts';
import { fileBeside, isFolder } from './file-beside.ts';
import { listFolder } from './list-folder.ts';
import { asFile } from './read-file.ts';

/** A string is a path on the disk. */
export const asFolder = (folder: string | Folder): Folder => (typeof folder === 'string' ? onDisk(folder) : folder);

function onDisk(path: string): Folder {
  return {
    path,
    name: basename(resolve(path)),
    list(listener) {
      if (existsSync(path) && !isFolder(path)) {
        throw new GraderError('bad-input', `${path} is a file, and cases live in a folder.`);
      }
      return listFolder(path, listener).entries;
    },
    fileAt: (below) => asFile(join(path, below)),
    findFile(name, listener) {
      const found = fileBeside(path, name, listener);
      return found === undefined ? undefined : asFile(found);
    },
    findFolder(name, listener) {
      const found = fileBeside(path, name, listener);
      return found !== undefined && isFolder(found) ? onDisk(found) : undefined;
    },
  };
}
