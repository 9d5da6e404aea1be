import type { Entry as ZipRecord } from 'yauzl';
import { blockReader, type ReadRange } from './block-reader.ts';
import { type Directory, openDirectory, UnreadableDirectory } from './directory.ts';
import { DamagedZip, type Entry } from './entry.ts';
import { isLitter, nameOf, partsOf } from './names.ts';
import {
  collisionRefusal,
  fileRefusal,
  nameRefusal,
  tooManyBytes,
  tooManyEntries,
  unreadableRefusal,
  zipLimits,
} from './refusals.ts';
import type { ZipSource } from './source.ts';
import { type ZippedFile, zippedFile } from './zipped-file.ts';

export { DamagedZip, type Entry } from './entry.ts';
export { bytesSource, type ZipSource } from './source.ts';

export type OpenedZip = { ok: true; entries: Entry[]; folders: string[] } | { ok: false; message: string };

const MS_DOS_FOLDER = 0x10;

const refused = (message: string): OpenedZip => ({ ok: false, message });

/**
 * Lists a zip's files in the order they lie in it: reading them in about that order takes the fewest requests.
 * A bad zip is a refusal, or a `DamagedZip` from an entry's `read`. What `source.read` throws is passed on.
 */
export async function openZip(source: ZipSource): Promise<OpenedZip> {
  const readRange = blockReader(source);
  try {
    return await listFiles(await openDirectory(source.size, readRange), readRange);
  } catch (error) {
    if (error instanceof DamagedZip) return refused(error.message);
    if (error instanceof UnreadableDirectory) {
      return refused(await unreadableRefusal(error.message, source.size, readRange));
    }
    throw error;
  }
}

async function listFiles(directory: Directory, readRange: ReadRange): Promise<OpenedZip> {
  if (directory.count > zipLimits.entries) return refused(tooManyEntries('zip'));
  const entries: ZippedFile[] = [];
  const folders: string[] = [];
  let records = 0;
  let bytes = 0;
  for await (const record of directory.records) {
    // The stated count may be too low.
    records++;
    if (records > zipLimits.entries) return refused(tooManyEntries('zip'));

    const name = nameOf(record);
    // Some tools list the top folder as "/", which is harmless.
    if (name === '/') continue;
    const badName = nameRefusal(name, 'zip');
    if (badName) return refused(badName);

    const parts = partsOf(name);
    if (parts.some(isLitter)) continue;
    const path = parts.join('/');
    if (name.endsWith('/') || isFolder(record)) {
      if (path !== '') folders.push(path);
      continue;
    }

    const badFile = fileRefusal(path, record);
    if (badFile) return refused(badFile);
    bytes += record.uncompressedSize;
    if (bytes > zipLimits.bytes) return refused(tooManyBytes('zip'));
    entries.push(zippedFile(path, record, readRange));
  }

  const collision = collisionRefusal(entries);
  if (collision) return refused(collision);
  entries.sort((a, b) => a.offset - b.offset);
  return { ok: true, entries, folders };
}

/** Some Windows tools mark a folder by its MS-DOS attribute alone. */
const isFolder = (record: ZipRecord): boolean =>
  (record.externalFileAttributes & MS_DOS_FOLDER) !== 0 && record.uncompressedSize === 0;
