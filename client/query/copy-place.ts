// Where a stack's local copy lies, and taking a deleted run out of it.
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { messageOf } from '../../engine/grader-error.ts';
import { digestOf } from '../../pipeline/digest.ts';
import { failure } from '../../views/notice.ts';
import type { Session } from '../operation.ts';

export function cacheFolder(): string {
  const { BOGGLE_GRADER_CACHE, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  if (BOGGLE_GRADER_CACHE) return BOGGLE_GRADER_CACHE;
  return join(XDG_CACHE_HOME || LOCALAPPDATA || join(homedir(), '.cache'), 'boggle-grader');
}

/** A stack's store is named after its bucket and table. The embedded store, which has a backlog, needs no copy. */
export function copyPathOf({ store }: Session): string | undefined {
  return store.backlog ? undefined : resolve(cacheFolder(), `${digestOf(store.name)}.sqlite`);
}

/** A copy that cannot be changed is removed whole. The next query makes another. */
export async function forgetRun(session: Session, run: string): Promise<void> {
  const path = copyPathOf(session);
  if (path === undefined || !existsSync(path)) return;
  const { openCopyFile, removeCopyFile } = await import('../../stores/sql/copy-file.ts');

  async function wipe(file: string): Promise<void> {
    const copy = await openCopyFile(file);
    try {
      copy.wipe(copy.keysOf(run));
    } finally {
      copy.close();
    }
  }

  try {
    await wipe(path).catch(() => removeCopyFile(path));
  } catch (error) {
    session.reporter.tell(failure(`${path} may still hold the run, so remove that file. ${messageOf(error)}`));
  }
}
