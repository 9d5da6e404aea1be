// Which files of a folder or an archive are anybody's work.
import { posix } from 'node:path';
import type { Entry } from '../../upload/archive/entry.ts';
import { isLitter } from '../../upload/archive/names.ts';

/** Where the console keeps the cases and files that it has replaced. */
export const SET_ASIDE = '.set-aside';

/** `.#NAME` is the broken link that Emacs keeps beside a file being edited. */
export const isSkipped = (name: string): boolean =>
  isLitter(name) || name === SET_ASIDE || /^(\.git|node_modules|\.boggle-grader|\.#.*)$/.test(name);

export const isKept = (path: string): boolean => !path.split('/').some(isSkipped);

export interface Listing {
  readonly entries: Entry[];
  /** Each ends in `/`. */
  readonly emptyFolders: string[];
}

/** What an archive would list as a folder on the disk. */
export function keptIn(archive: { readonly entries: readonly Entry[]; readonly folders: readonly string[] }): Listing {
  const entries = archive.entries.filter((entry) => isKept(entry.path));
  const folders = archive.folders.filter(isKept);
  const filled = new Set([...entries.map((entry) => entry.path), ...folders].map((name) => posix.dirname(name)));
  const emptyFolders = folders.filter((name) => !filled.has(name)).map((name) => `${name}/`);
  return { entries, emptyFolders };
}

export const inPathOrder = (a: Entry, b: Entry): number => (a.path < b.path ? -1 : 1);

/** An archive's name without its ending. */
export const titleOfArchive = (fileName: string): string => fileName.replace(/\.(zip|tar|tar\.gz|tgz)$/i, '');
