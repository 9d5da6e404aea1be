import { chmodSync, chownSync, mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { explained } from './faults/machine-fault.ts';
import { temporaryFolder } from './faults/temporary-disk.ts';
import { ownPrefix, removeFolder, removeLeftovers } from './leftovers.ts';

const nobody = 65534;

/** The mode of a program that `nobody` is to run. */
export const runnableByAll = 0o555;
/** Others may pass through such a folder, but not list it. */
const passableByAll = 0o711;

/** A runner's temporary folder. */
export interface Scratch {
  readonly path: string;
  /** Who compiles and runs, if another user. No process limit binds root, so root hands the work to `nobody`. */
  readonly user: number | undefined;
  /** Calls `use` with an empty folder of that user's, and removes it afterwards. A full disk is named as such. */
  withFolder<T>(use: (folder: string) => Promise<T>): Promise<T>;
  remove(): void;
}

function makeFolder(prefix: string): string {
  try {
    return mkdtempSync(prefix);
  } catch (error) {
    throw explained(error);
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
  removeLeftovers();
  const path = makeFolder(join(temporaryFolder(), ownPrefix()));
  const user = isRoot && canGiveAway(path) ? nobody : undefined;
  if (user !== undefined) chmodSync(path, passableByAll);

  function remove(): void {
    process.off('exit', remove);
    removeFolder(path);
  }
  // For a process that exits without closing its runner, as the command does after Ctrl-C.
  process.on('exit', remove);

  return {
    path,
    user,
    remove,
    async withFolder(use) {
      const folder = makeFolder(join(path, 'work-'));
      try {
        if (user !== undefined) chownSync(folder, user, user);
        return await use(folder);
      } catch (error) {
        throw explained(error);
      } finally {
        removeFolder(folder);
      }
    },
  };
}
