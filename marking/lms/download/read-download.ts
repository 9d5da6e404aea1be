import { messageOf } from '../../../engine/grader-error.ts';
import { identityOf } from '../../marks/pair-up.ts';
import type { Work } from '../../marks/student-record.ts';
import { groupBy } from '../../names.ts';
import { type Download, type DownloadFile, isFolder, renamed } from './download.ts';
import { findOwners } from './find-owners.ts';
import { findSource } from './find-source.ts';
import type { OwnedFile, Owner } from './owner.ts';

/** One `Work` for every student in a download, whatever they sent. `known` are the names already in the run. */
export async function readDownload(
  download: Download,
  known: readonly string[] = [],
): Promise<{ works: Work[]; notes: string[] }> {
  const { owned, strays } = await findOwners(download, known);
  const works: Work[] = [];
  const notes: string[] = [];
  if (strays.length > 0) notes.push(`these files belong to no student, and were ignored: ${strays.join(', ')}`);

  const byStudent = groupBy(owned, ({ owner }) => identityOf(owner));
  for (const ownFiles of byStudent.values()) {
    const { owner, handedIn } = latestAttempt(ownFiles);
    try {
      const { note, ...found } = await findSource(handedIn, download.unzip);
      works.push({ ...owner, ...found });
      if (note) notes.push(`${owner.name}: ${note}`);
    } catch (error) {
      works.push({ ...owner, files: handedIn.map(({ path }) => path), message: messageOf(error), unreadable: true });
    }
  }
  return { works, notes };
}

/** Of one student's files, those that count: newest first, and under the names that the student gave them. */
function latestAttempt(ownFiles: readonly OwnedFile[]): { owner: Owner; handedIn: DownloadFile[] } {
  const newestFirst = ownFiles.toSorted((a, b) => (b.owner.attempt ?? 0) - (a.owner.attempt ?? 0));
  const latest = (newestFirst[0] as OwnedFile).owner;
  // Canvas numbers each file, not each attempt, so all of its files count.
  const isLatest = ({ attempt, lms }: Owner): boolean => attempt === latest.attempt || lms.system === 'canvas';

  const handedIn: DownloadFile[] = [];
  for (const { owner, ownPath, file } of newestFirst) {
    const isWork = file !== undefined && ownPath !== '' && !isFolder(ownPath);
    if (isWork && isLatest(owner)) handedIn.push(renamed(file, ownPath));
  }
  return { owner: latest, handedIn };
}
