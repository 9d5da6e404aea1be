import { inputLimits } from '../grade/inputs.ts';
import { jobFor } from '../job.ts';
import { below, type InputFile, runFolder } from '../keys.ts';
import type { Entry } from './archive/entry.ts';
import { isUsable, keepOffBoardsAbove } from './folders.ts';
import { sortIntoFolders } from './sort-into-folders.ts';

export interface Upload {
  readonly key: string;
  read(): Promise<Uint8Array>;
}

export interface Plan {
  /** What serves the whole run comes first, and the files of a submission lie together. */
  readonly uploads: Upload[];
  /** Files that were meant to be graded and cannot be: each one's name, and what to do. */
  readonly problems: string[];
}

/** Where the submissions and the dictionary belong in a run. Without `needsWords`, a board alone is a submission. */
export function planUpload(run: string, entries: readonly Entry[], wrapper = '', needsWords = true): Plan {
  const { folders, problems } = sortIntoFolders(entries, wrapper, needsWords);
  keepOffBoardsAbove(folders);
  const uploads: Upload[] = [];
  for (const [path, folder] of folders) {
    for (const name of Object.keys(folder) as InputFile[]) {
      const entry = folder[name];
      if (!isUsable(entry)) continue;
      // How a program ended means nothing without what it printed.
      if (name === 'ending.json' && !isUsable(folder['output.txt'])) continue;

      const key = runFolder('submissions', run) + below(path, name);
      const job = jobFor(key);
      const upload = new EntryUpload(key, entry, inputLimits[name]);
      if (job?.kind === 'stray') problems.push(`${entry.path}: ${job.message}`);
      else if (job?.kind === 'whole-run') uploads.unshift(upload);
      else uploads.push(upload);
    }
  }
  return { uploads, problems };
}

/**
 * The folder that zipping put around everything, with its final `/`, or ''. One that holds a single submission is
 * that submission's name, unless the zip is named after it.
 */
export function wrapperOf(entries: readonly Entry[], zipName: string): string {
  const top = entries[0]?.path.split('/')[0];
  const wrapper = `${top}/`;
  if (!entries.every(({ path }) => path.startsWith(wrapper))) return '';
  const holdsFolders = entries.some(({ path }) => path.includes('/', wrapper.length));
  return holdsFolders || top === zipName ? wrapper : '';
}

// A class, not a closure: a plan holds hundreds of thousands of these.
export class EntryUpload implements Upload {
  readonly key: string;
  readonly #entry: Entry;
  readonly #limit: number;

  constructor(key: string, entry: Entry, limit: number) {
    this.key = key;
    this.#entry = entry;
    this.#limit = limit;
  }

  /** A file past its limit is never read. A note just past the limit stands in for it, and is rejected as it would be. */
  async read(): Promise<Uint8Array> {
    const { size } = this.#entry;
    if (size <= this.#limit) return this.#entry.read();
    return Buffer.alloc(this.#limit + 1, `This stands in for a file of ${size} bytes, which is too large to grade.\n`);
  }
}
