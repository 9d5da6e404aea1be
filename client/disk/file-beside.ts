import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { spellingAmong } from '../../pipeline/exam/files/folder.ts';
import type { Listener } from '../../pipeline/exam/files/listener.ts';

export const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

/** A file beside the cases, in any letter case. Of two, the one that is spelt exactly so is read. */
export function fileBeside(folder: string, name: string, listener: Listener): string | undefined {
  const found = spellingAmong(existsSync(folder) ? readdirSync(folder) : [], name, folder, listener);
  return found === undefined ? undefined : join(folder, found);
}
