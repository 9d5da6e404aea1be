import { warn } from '../../cli/print.ts';
import { GraderError } from '../../engine/grader-error.ts';
import type { Unzip } from '../../marking/lms/download/find-source.ts';
import { readDownload } from '../../marking/lms/download/read-download.ts';
import type { Work } from '../../marking/marks/student-record.ts';
import { bytesSource, openZip } from '../../pipeline/upload/archive/open-zip.ts';
import { isSkipped } from '../disk/list-folder.ts';
import { openFiles, titleOf } from '../disk/open-files.ts';

export const unzip: Unzip = async (bytes) => {
  const zip = await openZip(bytesSource(bytes));
  if (!zip.ok) return zip.message;
  return zip.entries.filter(({ path }) => !path.split('/').some(isSkipped));
};

/** The work of every student in a folder or zip. `known` are the names already in the run. */
export async function openDownload(path: string, known: readonly string[]): Promise<Work[]> {
  const { entries, emptyFolders, close } = await openFiles(path);
  try {
    // An empty folder is a student who handed in nothing.
    const files = [
      ...entries,
      ...emptyFolders.map((folder) => ({ path: folder, size: 0, read: async () => new Uint8Array() })),
    ];
    const { works, notes } = await readDownload({ title: titleOf(path), files, unzip }, known);
    for (const note of notes) warn(`warning: ${note}`);
    if (works.length > 0) return works;
    throw new GraderError(
      'bad-input',
      `${path} holds no student's work. Give a download of submissions, or <student>/boggle.c folders.`,
    );
  } finally {
    close();
  }
}
