// A grader that is killed outright cannot remove its temporary folder, so the next one does.
import { createHash } from 'node:crypto';
import { existsSync, lstatSync, readdirSync, readlinkSync, rmSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { temporaryFolder } from './faults/temporary-disk.ts';

/** Containers and hosts can share a temporary folder, and a process id means something in only one of them. */
function ownPlace(): string {
  const namespace = existsSync('/proc/self/ns/pid') ? readlinkSync('/proc/self/ns/pid') : '';
  return createHash('sha256').update(`${hostname()} ${namespace}`).digest('hex').slice(0, 8);
}

/** The start of a folder's name, which says whose it is. */
export const ownPrefix = (): string => `boggle-grader-${ownPlace()}-${process.pid}-`;

const nameWithOwner = /^boggle-grader-([0-9a-f]{8})-(\d+)-\w{6}$/;
const nameOfEarlierReleases = /^boggle-grader-\w{6}$/;

/** A folder in use changes with every program. */
const longestIdleMs = 60 * 60 * 1000;

export function removeFolder(path: string): void {
  try {
    // A compiler that is still ending may add a file meanwhile.
    rmSync(path, { recursive: true, force: true, maxRetries: 3 });
  } catch {
    // Without a sandbox a program can leave a folder that we may not enter. That is no reason to lose its mark.
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH';
  }
}

function isLeftOver(parent: string, name: string): boolean {
  const [, place, pid] = nameWithOwner.exec(name) ?? [];
  // The name alone could be a user's own, such as boggle-grader-master.
  const isOfEarlierRelease = nameOfEarlierReleases.test(name) && existsSync(join(parent, name, 'supervisor.c'));
  if (place === undefined && !isOfEarlierRelease) return false;

  const found = lstatSync(join(parent, name));
  if (!found.isDirectory() || found.uid !== process.getuid?.()) return false;
  if (place === ownPlace()) return !isRunning(Number(pid));
  return Date.now() - found.mtimeMs > longestIdleMs;
}

/** Removes this user's folders whose grader has ended. */
export function removeLeftovers(parent: string = temporaryFolder()): void {
  try {
    for (const name of readdirSync(parent)) {
      if (isLeftOver(parent, name)) removeFolder(join(parent, name));
    }
  } catch {
    // The folder may not be listed, or another grader is tidying it. Marking can go on either way.
  }
}
