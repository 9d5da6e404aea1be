import { type PassThrough, Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';

/** With one time for every entry, the same files always make the same bytes. */
const TIMELESS = { mtime: new Date(2000, 0, 1), forceDosTimestamp: true };

type FileContent = string | Uint8Array;

/** Each file's content is asked for only when the zip has got that far. */
export function zipStream(
  files: Iterable<readonly [path: string, content: () => FileContent]>,
  emptyFolders: readonly string[] = [],
): Readable {
  const zip = new ZipFile();
  const output = zip.outputStream as PassThrough;
  function* bytesOf(content: () => FileContent): Generator<Buffer> {
    yield Buffer.from(content());
  }
  for (const [path, content] of files) {
    // `addBuffer` would start a compressor for every file at once.
    zip.addReadStreamLazy(path, TIMELESS, (give) => {
      // yazl does not pass on the failure of a stream that it was given.
      const bytes = Readable.from(bytesOf(content)).on('error', (error) => output.destroy(error));
      give(null, bytes);
    });
  }
  for (const folder of emptyFolders) zip.addEmptyDirectory(folder, TIMELESS);
  zip.end();
  return output;
}

export function zipOf(
  files: Iterable<readonly [string, FileContent]>,
  emptyFolders: readonly string[] = [],
): Promise<Uint8Array> {
  const lazyFiles = Array.from(files, ([path, content]) => [path, () => content] as const);
  return buffer(zipStream(lazyFiles, emptyFolders));
}
