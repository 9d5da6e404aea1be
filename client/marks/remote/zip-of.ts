import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';

/** With one time for every entry, the same files always make the same bytes. */
const TIMELESS = { mtime: new Date(2000, 0, 1), forceDosTimestamp: true };

export async function zipOf(
  files: Iterable<readonly [string, string | Uint8Array]>,
  emptyFolders: readonly string[] = [],
): Promise<Uint8Array> {
  const zip = new ZipFile();
  for (const [path, content] of files) {
    // `addBuffer` would start a compressor for every file at once.
    zip.addReadStreamLazy(path, TIMELESS, (give) => give(null, Readable.from([Buffer.from(content)])));
  }
  for (const folder of emptyFolders) zip.addEmptyDirectory(folder, TIMELESS);
  zip.end();
  return buffer(zip.outputStream);
}
