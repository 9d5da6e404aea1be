import { GraderError } from '../../engine/grader-error.ts';
import { type ReadDownload, type ReadOptions, readDownload } from '../../marking/lms/download/read-download.ts';
import { listOfNames } from '../../marking/lms/download/unknown-layout.ts';
import { wantedByExam } from '../../marking/lms/download/wanted.ts';
import type { Listing } from './files/kept-files.ts';
import { openArchive } from './files/open-archive.ts';

/** The entries are sorted by path. */
interface ListedDownload extends Listing {
  /** For messages. */
  readonly path: string;
  /** It names the student, where the download holds one bare program. */
  readonly title: string;
}

/** The work of every student in a folder or archive. */
export async function readListedDownload(listed: ListedDownload, options: ReadOptions): Promise<ReadDownload> {
  const { path, title, entries, emptyFolders } = listed;
  // An empty folder is a student who handed in nothing.
  const empty = emptyFolders.map((folder) => ({ path: folder, size: 0, read: async () => new Uint8Array() }));
  const download = await readDownload({ title, files: [...entries, ...empty], openArchive }, options);
  if (download.works.length > 0) return download;
  const advice = `Give a download of submissions, or <student>/${(options.wanted ?? wantedByExam).file} folders.`;
  const seen = entries.length > 0 ? ` It holds:\n${listOfNames(entries.map((entry) => entry.path))}` : '';
  throw new GraderError('bad-input', `${path} holds no student's work. ${advice}${seen}`);
}
