// Small JSON files that only their owner can read.
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { writing } from '../disk/file-errors.ts';

export const PRIVATE = { folder: 0o700, file: 0o600 } as const;

export function writeNote(path: string, note: object): Promise<void> {
  return writing(path, async () => {
    await mkdir(dirname(path), { recursive: true, mode: PRIVATE.folder });
    const draft = `${path}.${crypto.randomUUID()}`;
    await writeFile(draft, JSON.stringify(note), { mode: PRIVATE.file });
    await rename(draft, path);
  });
}

/** A note that is missing or damaged counts as none. */
export async function readNote<Note>(path: string): Promise<Note | undefined> {
  try {
    return JSON.parse(await readFile(path, 'utf8'));
  } catch {
    return undefined;
  }
}
