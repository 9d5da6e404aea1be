import { posix } from 'node:path';
import { inputError } from '../../engine/grader-error.ts';
import type { ReadDownload, ReadOptions } from '../../marking/lms/download/read-download.ts';
import { openZipOrTar } from '../upload/archive/open-zip-or-tar.ts';
import type { ZipSource } from '../upload/archive/source.ts';
import { inPathOrder, keptIn, titleOfArchive } from './files/kept-files.ts';
import { readingZip } from './files/reading-zip.ts';
import { readListedDownload } from './read-listed-download.ts';

/**
 * The work of every student in a zip. `name` is for messages, and its last segment is the download's title.
 * A fault of the zip or of its layout is `bad-input`. What `source.read` throws is passed on.
 */
export function readZippedDownload(source: ZipSource, name: string, options: ReadOptions): Promise<ReadDownload> {
  return readingZip(source, name, async (zip) => {
    const archive = await openZipOrTar(zip);
    if (!archive.ok) throw inputError(name, undefined, archive.message);
    const { entries, emptyFolders } = keptIn(archive);
    const title = titleOfArchive(posix.basename(name));
    return readListedDownload({ path: name, title, entries: entries.sort(inPathOrder), emptyFolders }, options);
  });
}
