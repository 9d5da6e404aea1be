import { closeSync, existsSync, openSync, readSync, statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { GraderError } from '../../engine/grader-error.ts';
import { inPathOrder, keptIn, type Listing, titleOfArchive } from '../../pipeline/exam/files/kept-files.ts';
import type { OpenedZip, ZipSource } from '../../pipeline/upload/archive/open-zip.ts';
import type { Reporter } from '../reporter.ts';
import { reading } from './file-errors.ts';
import { listFolder } from './list-folder.ts';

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

/** A folder's name, or an archive's without its ending. */
export function titleOf(path: string): string {
  const name = basename(resolve(path));
  const isFile = existsSync(path) && statSync(path).isFile();
  return isFile ? titleOfArchive(name) : name.replace(/\.zip$/i, '');
}

type ListArchive = (source: ZipSource) => Promise<OpenedZip>;

const listZip: ListArchive = async (source) =>
  (await import('../../pipeline/upload/archive/open-zip.ts')).openZip(source);

/** The files in a local folder or zip, or in any archive that `list` can read. */
export async function openFiles(path: string, reporter: Reporter, list: ListArchive = listZip): Promise<OpenedFiles> {
  const stats = reading(path, () => statSync(path));
  if (!stats.isDirectory() && !stats.isFile()) throw new GraderError('bad-input', `${path}: not a folder or a zip.`);
  const opened = stats.isDirectory() ? openFolder(path, reporter) : await openArchiveFile(path, stats.size, list);
  opened.entries.sort(inPathOrder);
  return opened;
}

function openFolder(path: string, reporter: Reporter): OpenedFiles {
  return { ...listFolder(path, reporter), isZip: false, close() {} };
}

async function openArchiveFile(path: string, size: number, list: ListArchive): Promise<OpenedFiles> {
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
    const zip = await list({ size, read, blockSize: 8192 });
    if (!zip.ok) throw new RefusedZip(`${path}: ${zip.message}`);
    return { ...keptIn(zip), isZip: true, close };
  } catch (error) {
    close();
    throw error;
  }
}
