import { posix } from 'node:path';
import { inputError } from '../../../engine/grader-error.ts';
import { type Entry, openZip, type ZipSource } from '../../upload/archive/open-zip.ts';
import type { Folder } from './folder.ts';
import { type FileInMemory, folderInMemory, inWalkOrder } from './folder-in-memory.ts';
import { keptIn, titleOfArchive } from './kept-files.ts';

/** It is all held in a Lambda's memory. The largest provided/ and dictionary take 96 MiB of it. */
const MOST_MIB = 256;

/** The folder that was zipped. Only the files that are `needed` are unpacked; the others are just listed. */
export async function unzipFolder(
  source: ZipSource,
  name: string,
  needed: (file: Pick<Entry, 'path' | 'size'>) => boolean,
): Promise<Folder> {
  const zip = await openZip(source);
  if (!zip.ok) throw inputError(name, undefined, zip.message);
  const listing = keptIn(zip);
  if (listing.entries.reduce((sum, { size }) => sum + size, 0) > MOST_MIB * 2 ** 20) {
    const advice = 'Zip only the cases and the files that go with them.';
    throw inputError(name, undefined, `it unpacks to more than ${MOST_MIB} MiB. ${advice}`);
  }

  const wrapper = wrapperOf([...listing.entries.map(({ path }) => path), ...listing.emptyFolders]);
  const files: FileInMemory[] = [];
  // In the order in which they lie in the zip, which takes the fewest requests.
  for (const entry of listing.entries) {
    const path = wrapper === undefined ? entry.path : entry.path.slice(wrapper.length + 1);
    const file = { key: `${name}/${entry.path}`, path, size: entry.size };
    files.push(needed(file) ? { ...file, body: await entry.read() } : file);
  }
  files.sort(inWalkOrder);

  if (wrapper !== undefined) return folderInMemory(`${name}/${wrapper}`, files);
  return { ...folderInMemory(name, files), name: titleOfArchive(posix.basename(name)) };
}

/** The one folder that holds everything. If it is itself the only case, that case keeps the folder's name. */
export function wrapperOf(paths: readonly string[]): string | undefined {
  const top = paths[0]?.split('/')[0];
  return paths.every((path) => path.startsWith(`${top}/`)) ? top : undefined;
}
