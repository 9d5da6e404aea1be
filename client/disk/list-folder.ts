import { type Dirent, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { sep } from 'node:path';
import { GraderError } from '../../engine/grader-error.ts';
import { quotePath } from '../../engine/wording.ts';
import { isSkipped, type Listing } from '../../pipeline/exam/files/kept-files.ts';
import type { Listener } from '../../pipeline/exam/files/listener.ts';
import type { Entry } from '../../pipeline/upload/archive/entry.ts';
import { warning } from '../../views/notice.ts';
import { reading, whyUnreadable } from './file-errors.ts';

interface Folder {
  /** As it is opened, with a final separator. */
  readonly location: string;
  /** The same with every link followed. */
  readonly real: string;
  /** Its path in the listing, with a final `/`. The top folder's is empty. */
  readonly path: string;
}

const PROBLEMS_LISTED = 10;

/**
 * Every file below `root`, through links too. Whatever cannot be listed stops the operation,
 * since it may be somebody's work. Synchronous calls are several times quicker on small files.
 */
export function listFolder(root: string, listener: Listener): Listing {
  const listing: Listing = { entries: [], emptyFolders: [] };
  const problems: string[] = [];
  const beingWalked: Folder[] = [];

  function walk(folder: Folder): void {
    const children = readdirSync(folder.location, { withFileTypes: true }).filter(({ name }) => !isSkipped(name));
    if (children.length === 0 && folder.path !== '') listing.emptyFolders.push(folder.path);
    const names = new Set<string>();
    beingWalked.push(folder);
    for (const child of children) {
      const location = folder.location + child.name;
      const name = child.name.normalize('NFC');
      if (names.has(name))
        problems.push(`${quotePath(location)}: two names here differ only in how an accent is stored`);
      names.add(name);
      try {
        visit(folder, child, folder.path + name);
      } catch (error) {
        if (isUnneededAndMisnamed(child))
          listener.tell(warning(`skipped ${quotePath(location)}, whose name is not UTF-8.`));
        else problems.push(`${quotePath(location)}: ${whyUnreadable(location, error)}`);
      }
    }
    beingWalked.pop();
  }

  function visit(parent: Folder, child: Dirent, path: string): void {
    const location = parent.location + child.name;
    if (child.isDirectory()) {
      walk({ location: location + sep, real: parent.real + child.name + sep, path: `${path}/` });
      return;
    }
    const stats = statSync(location);
    if (stats.isFile()) listing.entries.push(localFile(path, stats.size, location));
    else if (stats.isDirectory()) follow(location, `${path}/`);
    else listener.tell(warning(`skipped ${quotePath(location)}, which is not an ordinary file.`));
  }

  function follow(location: string, path: string): void {
    const real = withSeparator(realpathSync(location));
    const isALoop = beingWalked.some((folder) => folder.real.startsWith(real));
    if (!isALoop) walk({ location: withSeparator(location), real, path });
  }

  reading(root, () => follow(root, ''));
  if (problems.length === 0) return listing;
  const lines = problems.sort().slice(0, PROBLEMS_LISTED);
  if (problems.length > lines.length) lines.push(`and ${problems.length - lines.length} more`);
  throw new GraderError('bad-input', `Not all of ${root} can be read. Mend or remove:\n  ${lines.join('\n  ')}`);
}

/** A name that is not UTF-8 cannot be opened, which matters only if we would read the file. */
const isUnneededAndMisnamed = (child: Dirent): boolean =>
  child.isFile() &&
  child.name.includes('\ufffd') &&
  !/\.(txt|c|h|cc|cpp|cxx|hh|hpp|java|py|zip|tar|gz|tgz)$/i.test(child.name);

const withSeparator = (folder: string): string => (folder.endsWith(sep) ? folder : folder + sep);

const localFile = (path: string, size: number, location: string): Entry => ({
  path,
  size,
  async read() {
    try {
      return readFileSync(location);
    } catch (cause) {
      throw new GraderError('bad-input', `${quotePath(location)}: ${whyUnreadable(location, cause)}.`, { cause });
    }
  },
});
