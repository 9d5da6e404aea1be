import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { warning } from '../../views/notice.ts';
import type { Reporter } from '../reporter.ts';

export const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

/** A file beside the cases, in any letter case. Of two, the one that is spelt exactly so is read. */
export function fileBeside(folder: string, name: string, reporter: Reporter): string | undefined {
  const found = spellingAmong(existsSync(folder) ? readdirSync(folder) : [], name, folder, reporter);
  return found === undefined ? undefined : join(folder, found);
}

/** Which of a folder's names is read as `name`. */
export function spellingAmong(
  names: readonly string[],
  name: string,
  folder: string,
  reporter: Reporter,
): string | undefined {
  const spellings = names.filter((each) => each.toLowerCase() === name.toLowerCase());
  const found = spellings.includes(name) ? name : spellings[0];
  for (const twin of spellings.filter((each) => each !== found)) {
    reporter.tell(warning(`${join(folder, twin)} is not read. Only ${found} is.`));
  }
  return found;
}
