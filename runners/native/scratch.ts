import { chmodSync, chownSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const nobody = 65534;

/** A runner's temporary folder. */
export interface Scratch {
  readonly path: string;
  /** Who compiles and runs, if not we: no process limit binds root, so root hands the work to `nobody`. */
  readonly user: number | undefined;
  /** Calls `use` with an empty folder of that user's, and removes it afterwards. */
  withFolder<T>(use: (folder: string) => Promise<T>): Promise<T>;
  remove(): void;
}

function removeFolder(path: string): void {
  try {
    rmSync(path, { recursive: true, force: true });
  } catch {
    // Without a sandbox a program can leave a folder that we may not enter. That is no reason to lose its mark.
  }
}

/** False for a plain user, and for the root of a container that has no other users. */
function canGiveAway(path: string): boolean {
  try {
    chownSync(path, nobody, nobody);
    chownSync(path, 0, 0);
    return true;
  } catch {
    return false;
  }
}

export function makeScratch(): Scratch {
  const isRoot = process.getuid?.() === 0;
  // Root's own TMPDIR may be closed to `nobody`.
  const path = mkdtempSync(join(isRoot ? '/tmp' : tmpdir(), 'boggle-grader-'));
  const user = isRoot && canGiveAway(path) ? nobody : undefined;
  if (user !== undefined) chmodSync(path, 0o711);
  const remove = (): void => {
    process.off('exit', remove).off('SIGINT', interrupted).off('SIGTERM', interrupted);
    removeFolder(path);
  };
  const interrupted = (signal: NodeJS.Signals): void => {
    remove();
    process.kill(process.pid, signal);
  };
  process.on('exit', remove).on('SIGINT', interrupted).on('SIGTERM', interrupted);
  return {
    path,
    user,
    remove,
    async withFolder(use) {
      const folder = mkdtempSync(join(path, 'job-'));
      try {
        if (user !== undefined) chownSync(folder, user, user);
        return await use(folder);
      } finally {
        removeFolder(folder);
      }
    },
  };
}
