import { GraderError } from '../../engine/grader-error.ts';
import type { OpenArchive } from '../../marking/lms/download/download.ts';
import { type ReadDownload, type ReadOptions, readDownload } from '../../marking/lms/download/read-download.ts';
import { listOfNames } from '../../marking/lms/download/unknown-layout.ts';
import { wantedByExam } from '../../marking/lms/download/wanted.ts';
import { openZipOrTar } from '../../pipeline/upload/archive/open-zip-or-tar.ts';
import { bytesSource } from '../../pipeline/upload/archive/source.ts';
import { isKept } from '../disk/list-folder.ts';
import { openFiles, titleOf } from '../disk/open-files.ts';
import type { Reporter } from '../reporter.ts';

export const openArchive: OpenArchive = async (bytes) => {
  const archive = await openZipOrTar(bytesSource(bytes));
  return archive.ok ? archive.entries.filter(({ path }) => isKept(path)) : archive.message;
};

/** The work of every student in a folder or archive. */
export async function openDownload(path: string, options: ReadOptions, reporter: Reporter): Promise<ReadDownload> {
  const { entries, emptyFolders, close } = await openFiles(path, reporter, openZipOrTar);
  try {
    // An empty folder is a student who handed in nothing.
    const empty = emptyFolders.map((folder) => ({ path: folder, size: 0, read: async () => new Uint8Array() }));
    const download = await readDownload({ title: titleOf(path), files: [...entries, ...empty], openArchive }, options);
    if (download.works.length > 0) return download;
    const advice = `Give a download of submissions, or <student>/${(options.wanted ?? wantedByExam).file} folders.`;
    const seen = entries.length > 0 ? ` It holds:\n${listOfNames(entries.map((entry) => entry.path))}` : '';
    throw new GraderError('bad-input', `${path} holds no student's work. ${advice}${seen}`);
  } finally {
    close();
  }
}
