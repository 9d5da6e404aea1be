// The runner's own files, which compilers and runtimes may read.
import { chmodSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Workspace } from './workspace.ts';

const readableByAll = 0o444;
const listableByAll = 0o755;

/** Whatever the user's umask is. */
export function makeOpenFolder(path: string): string {
  mkdirSync(path, { recursive: true });
  chmodSync(path, listableByAll);
  return path;
}

/** Gives the path by which compilers and runtimes know the file. */
export function addToKit({ kit, isolation }: Workspace, name: string, content: Uint8Array): string {
  const path = join(kit, name);
  makeOpenFolder(dirname(path));
  writeFileSync(path, content);
  chmodSync(path, readableByAll);
  return join(isolation.kit, name);
}
