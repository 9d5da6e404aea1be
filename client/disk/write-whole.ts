// Writing a user's file so that a failure, such as a full disk, leaves the old one as it was.
import { randomUUID } from 'node:crypto';
import { constants, type Stats } from 'node:fs';
import {
  access,
  type FileHandle,
  open,
  readlink,
  realpath,
  rename,
  rm,
  stat,
  truncate,
  writeFile,
} from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import type { Chunks } from '../../views/for-terminal.ts';
import { codeOf, writing } from './file-errors.ts';

/** Where `/dev/stdout` and its kin lead. Whoever opened the file there would not see another put in its place. */
const OPEN_FILES = /^\/(dev|proc\/.*)\/fd$/;
const PERMISSIONS = 0o7777;

export const temporaryBeside = (file: string): string => join(dirname(file), `.${randomUUID()}.tmp`);

/** Whether a path may be a terminal, as `/dev/tty` is. */
export async function isDevice(path: string): Promise<boolean> {
  const stats = await stat(path).catch(() => undefined);
  return stats?.isCharacterDevice() ?? false;
}

/** Links are followed, and an old file keeps its owner and permissions. A pipe or a device is simply written to. */
export function writeWhole(path: string, chunks: Chunks): Promise<void> {
  return writing(path, async () => {
    const old = await stat(path).catch((error: unknown) => {
      if (codeOf(error) !== 'ENOENT') throw error;
      return undefined;
    });
    const isOrdinary = old ? old.isFile() : !/[/\\]$/.test(path);
    const file = isOrdinary ? await followLinks(path) : undefined;
    if (file === undefined) return writeFile(path, chunks);
    if (old) await access(file, constants.W_OK);

    const temporary = temporaryBeside(file);
    try {
      const handle = old ? await openStandIn(temporary, file, old) : await open(temporary, 'wx');
      if (!handle) return await overwrite(file, chunks);
      await writeFile(handle, chunks).finally(() => handle.close());
      await rename(temporary, file);
    } finally {
      await rm(temporary, { force: true });
    }
  });
}

/** Where a path leads, whether or not a file is there yet. Undefined if it leads to a file that is already open. */
async function followLinks(path: string): Promise<string | undefined> {
  const folder = await realpath(dirname(path));
  if (OPEN_FILES.test(folder)) return undefined;
  const file = join(folder, basename(path));
  const target = await readlink(file).catch(() => undefined);
  return target === undefined ? file : followLinks(resolve(folder, target));
}

/** A new file that can take the old one's place in every respect. Undefined if none can. */
async function openStandIn(temporary: string, file: string, old: Stats): Promise<FileHandle | undefined> {
  const isMounted = (await stat(dirname(file))).dev !== old.dev;
  if (old.nlink > 1 || isMounted) return undefined;
  let handle: FileHandle | undefined;
  try {
    handle = await open(temporary, 'wx', old.mode & PERMISSIONS);
    await handle.chown(old.uid, old.gid);
    await handle.chmod(old.mode & PERMISSIONS);
    return handle;
  } catch {
    await handle?.close();
    return undefined;
  }
}

/** The file is first grown to its new size. That is what fails on a full disk, and it can be undone. */
async function overwrite(file: string, chunks: Chunks): Promise<void> {
  const pieces: Uint8Array[] = [];
  for await (const chunk of chunks) pieces.push(Buffer.from(chunk));
  const content = Buffer.concat(pieces);

  const { size } = await stat(file);
  try {
    await writeFile(file, content.subarray(size), { flag: 'a' });
  } catch (error) {
    await truncate(file, size);
    throw error;
  }
  await writeFile(file, content, { flag: 'r+' });
  await truncate(file, content.length);
}
