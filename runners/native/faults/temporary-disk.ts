import { closeSync, openSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { MiB } from '../../sandbox.ts';

/** Root hands its work to `nobody`, to whom root's own TMPDIR may be closed. */
export const temporaryFolder = (): string => (process.getuid?.() === 0 ? '/tmp' : tmpdir());

/** For a source, the assembly, the object, the program and the linker's own files. */
const filesNeeded = 8;

/** Throws the system's own kind of error unless this much can be written in the folder. */
export function requireRoom(folder: string, bytes: number): void {
  // Asking first saves filling the disk under other programs. Some file systems count no inodes.
  const { bavail, bsize, files, ffree } = statfsSync(folder);
  if (bavail * bsize < bytes || (files > 0 && ffree < filesNeeded)) {
    const free = `${Math.floor((bavail * bsize) / MiB)} MiB and ${ffree} inodes are free`;
    throw Object.assign(new Error(`No space left on device: ${free}`), { code: 'ENOSPC' });
  }
  // A quota shows only in writing.
  const path = join(folder, 'room');
  const file = openSync(path, 'wx');
  try {
    const block = Buffer.alloc(MiB);
    for (let written = 0; written < bytes; written += block.length) writeFileSync(file, block);
  } finally {
    closeSync(file);
    rmSync(path);
  }
}
