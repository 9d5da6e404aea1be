import type { ReadDownload, ReadOptions } from '../../marking/lms/download/read-download.ts';
import { readListedDownload } from '../../pipeline/exam/read-listed-download.ts';
import { openZipOrTar } from '../../pipeline/upload/archive/open-zip-or-tar.ts';
import { openFiles, titleOf } from '../disk/open-files.ts';
import type { Reporter } from '../reporter.ts';

/** The work of every student in a folder or archive. */
export async function openDownload(path: string, options: ReadOptions, reporter: Reporter): Promise<ReadDownload> {
  const { entries, emptyFolders, close } = await openFiles(path, reporter, openZipOrTar);
  try {
    return await readListedDownload({ path, title: titleOf(path), entries, emptyFolders }, options);
  } finally {
    close();
  }
}
