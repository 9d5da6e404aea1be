import { GraderError } from '../../engine/grader-error.ts';
import type { Unzip } from '../../marking/lms/download/download.ts';
import { readDownload } from '../../marking/lms/download/read-download.ts';
import type { Work } from '../../marking/marks/student-record.ts';
import { bytesSource, openZip } from '../../pipeline/upload/archive/open-zip.ts';
import { warning } from '../../views/notice.ts';
import { isKept } from '../disk/list-folder.ts';
import { openFiles, titleOf } from '../disk/open-files.ts';
import type { Reporter } from '../reporter.ts';

export const unzip: Unzip = async (bytes) => {
  const zip = await openZip(bytesSource(bytes));
  return zip.ok ? zip.entries.filter(({ path }) => isKept(path)) : zip.message;
};

/** The work of every student in a folder or zip. `known` are the names already in the run. */
export async function openDownload(path: string, known: readonly string[], reporter: Reporter): Promise<Work[]> {
  const { entries, emptyFolders, close } = await openFiles(path, reporter);
  try {
    // An empty folder is a student who handed in nothing.
    const empty = emptyFolders.map((folder) => ({ path: folder, size: 0, read: async () => new Uint8Array() }));
    const { works, notes } = await readDownload({ title: titleOf(path), files: [...entries, ...empty], unzip }, known);
    for (const note of notes) reporter.tell(warning(note));
    if (works.length > 0) return works;
    const advice = 'Give a download of submissions, or <student>/boggle.c folders.';
    throw new GraderError('bad-input', `${path} holds no student's work. ${advice}`);
  } finally {
    close();
  }
}
