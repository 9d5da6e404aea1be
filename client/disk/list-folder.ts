import { lstatSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { sep } from 'node:path';
import { warn } from '../../cli/print.ts';
import { GraderError } from '../../engine/grader-error.ts';
import { quotePath } from '../../engine/wording.ts';
import type { Entry } from '../../pipeline/upload/archive/entry.ts';
import { isLitter } from '../../pipeline/upload/archive/names.ts';

/** `.#NAME` is the broken link that Emacs keeps beside a file being edited. */
export const isSkipped = (name: string): boolean =>
  isLitter(name) || /^(\.git|node_modules|\.boggle-grader|\.#.*)$/.test(name);

/**
 * Every file below `root`, through links too. Whatever cannot be listed stops the command,
 * since it may be somebody's work. Synchronous calls are several times quicker on small files.
 */
export function listFolder(root: string, onEmpty: (path: string) => void = () => {}): Entry[] {
  const entries: Entry[] = [];
  const problems: string[] = [];
  // The real paths of the folders being walked: a link to one of them, or above one, is a loop.
  const walking: string[] = [];

  function walk(folder: string, real: string, prefix: string): void {
    const children = readdirSync(folder, { withFileTypes: true });
    const names = new Set<string>();
    walking.push(withSeparator(real));
    for (const child of children) {
      if (isSkipped(child.name)) continue;
      const location = withSeparator(folder) + child.name;
      const name = child.name.normalize('NFC');
      if (names.has(name))
        problems.push(`${quotePath(location)}: two names here differ only in how an accent is stored`);
      names.add(name);
      try {
        const stats = child.isDirectory() ? undefined : statSync(location);
        if (!stats) walk(location, withSeparator(real) + child.name, `${prefix}${name}/`);
        else if (stats.isFile()) entries.push(localFile(prefix + name, stats.size, location));
        else if (stats.isDirectory()) follow(location, `${prefix}${name}/`);
        else warn(`warning: skipped ${quotePath(location)}, which is not an ordinary file.`);
      } catch (error) {
        // A name that is not UTF-8 cannot be opened, which matters only if we would read the file.
        if (child.isFile() && name.includes('\ufffd') && !/\.(txt|c|zip)$/i.test(name)) {
          warn(`warning: skipped ${quotePath(location)}, whose name is not UTF-8.`);
          continue;
        }
        problems.push(`${quotePath(location)}: ${whyUnreadable(location, error)}`);
      }
    }
    if (names.size === 0 && prefix !== '') onEmpty(prefix);
    walking.pop();
  }

  function follow(folder: string, prefix: string): void {
    const real = realpathSync(folder);
    if (!walking.some((open) => open.startsWith(withSeparator(real)))) walk(folder, real, prefix);
  }

  try {
    follow(root, '');
  } catch (error) {
    throw new GraderError('bad-input', `${root}: ${whyUnreadable(root, error)}.`);
  }
  if (problems.length === 0) return entries;
  const lines = problems.sort().slice(0, 10);
  if (problems.length > lines.length) lines.push(`and ${problems.length - lines.length} more`);
  throw new GraderError('bad-input', `Not all of ${root} can be read. Mend or remove:\n  ${lines.join('\n  ')}`);
}

const withSeparator = (folder: string): string => (folder.endsWith(sep) ? folder : folder + sep);

const localFile = (path: string, size: number, location: string): Entry => ({
  path,
  size,
  async read() {
    try {
      return readFileSync(location);
    } catch (error) {
      throw new GraderError('bad-input', `${quotePath(location)}: ${whyUnreadable(location, error)}.`);
    }
  },
});

export function whyUnreadable(location: string, error: unknown): string {
  const { code, message } = error as NodeJS.ErrnoException;
  if (code === 'EACCES' || code === 'EPERM') return 'no permission to read it';
  if (code === 'ELOOP') return 'a link that leads back to itself';
  if (code === 'ENOTDIR') return 'no such file or folder';
  if (code !== 'ENOENT') return message;
  if (lstatSync(location, { throwIfNoEntry: false })) return 'a link to something that is not there';
  return location.includes('\ufffd') ? 'its name is not UTF-8, so rename it' : 'no such file or folder';
}
