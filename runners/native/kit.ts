import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Workspace } from './workspace.ts';

const readableByAll = 0o444;

/** Adds one of the runner's own files. Gives the path by which compilers and runtimes know it. */
export function addToKit({ kit, isolation }: Workspace, name: string, content: Uint8Array): string {
  writeFileSync(join(kit, name), content);
  chmodSync(join(kit, name), readableByAll);
  return join(isolation.kit, name);
}
