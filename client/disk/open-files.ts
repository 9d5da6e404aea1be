import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { basename, posix, resolve } from 'node:path';
import { GraderError } from '../../engine/grader-error.ts';
import type { Reporter } from '../reporter.ts';
import { reading } from './file-errors.ts';
import { isKept, type Listing, listFolder } from './list-folder.ts';

/** The zip itself is at fault, rather than the path or the disk. */
export class RefusedZip extends GraderError {
  constructor(message: string) {
    super('bad-input', message);
  }
}

/** The entries are sorted by path. A `read` that fails throws a GraderError or a DamagedZip, naming the file. */
export interface OpenedFiles extends Listing {
  readonly isZip: boolean;
  close(): void;
}

/** A folder's name, or a zip's without `.zip`. */
export const titleOf = (path: string): string => basename(resolve(path)).replace(/\.zip$/i, '');

/** The files in a local folder or zip. */
export async function openFiles(path: string, reporter: Reporter): Promise<OpenedFiles> {
  const stats = reading(path, () => statSync(path));
  if (!stats.isDirectory() && !stats.isFile()) throw new GraderError('bad-input', `${path}: not a folder or a zip.`);
  const opened = stats.isDirectory() ? openFolder(path, reporter) : await openZipFile(path, stats.size);
  opened.entries.sort((a, b) => (a.path < b.path ? -1 : 1));
  return opened;
}

function openFolder(path: string, reporter: Reporter): OpenedFiles {
  return { ...listFolder(path, reporter), isZip: false, close() {} };
}

async function openZipFile(path: string, size: number): Promise<OpenedFiles> {
  const { openZip } = await import('../../pipeline/upload/archive/open-zip.ts');
  let file: number | undefined = reading(path, () => openSync(path, 'r'));
  const close = (): void => {
    if (file !== undefined) closeSync(file);
    file = undefined;
  };
  async function read(start: number, end: number): Promise<Uint8Array> {
    const descriptor = file;
    if (descriptor === undefined) throw new Error(`${path} was read after it was closed.`);
    const bytes = Buffer.allocUnsafe(end - start);
    const count = reading(path, () => readSync(descriptor, bytes, 0, bytes.length, start));
    if (count < bytes.length)
      throw new GraderError('bad-input', `${path}: it changed while it was being read. Try again.`);
    return bytes;
  }

  try {
    // Small blocks: a read of a local file is cheap, and sorted order jumps about in the zip.
    const zip = await openZip({ size, read, blockSize: 8192 });
    if (!zip.ok) throw new RefusedZip(`${path}: ${zip.message}`);
    const entries = zip.entries.filter((entry) => isKept(entry.path));
    const folders = zip.folders.filter(isKept);
    const filled = new Set([...entries.map((entry) => entry.path), ...folders].map((name) => posix.dirname(name)));
    const emptyFolders = folders.filter((name) => !filled.has(name)).map((name) => `${name}/`);
    return { isZip: true, entries, emptyFolders, close };
  } catch (error) {
    close();
    throw error;
  }
}
