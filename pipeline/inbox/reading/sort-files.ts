// What each file in a run's inbox is for.
import { quotePath } from '../../../engine/wording.ts';
import { isKept } from '../../exam/files/kept-files.ts';
import { inboxKey, inboxPlaces, isSegment, runFolder } from '../../keys.ts';
import type { Bucket, Head, Listed } from '../../stores.ts';
import { isDecisionFile } from '../decisions/decision-files.ts';

export interface StudentFile extends Listed {
  /** The name of the student's folder. */
  readonly student: string;
  /** Below that folder. */
  readonly path: string;
}

export interface InboxFiles {
  readonly cases?: Listed;
  readonly overrides?: Listed;
  readonly downloads: readonly Listed[];
  readonly students: readonly StudentFile[];
  /** One for each file that lies where nothing is read. It may be somebody's work. */
  readonly errors: readonly string[];
}

const PLACES = 'An inbox holds cases.zip, overrides.csv, downloads/<any>.zip and students/<student>/<file>.';

export function sortFiles(run: string, files: readonly Listed[]): InboxFiles {
  const downloads: Listed[] = [];
  const students: StudentFile[] = [];
  const errors: string[] = [];
  const at = (place: 'cases' | 'overrides'): Listed | undefined =>
    files.find(({ key }) => key === inboxKey(run, place));
  const cases = at('cases');
  const overrides = at('overrides');

  for (const file of files) {
    const path = file.key.slice(runFolder('inbox', run).length).normalize('NFC');
    const isFolderMarker = path === '' || path.endsWith('/');
    if (file === cases || file === overrides || isFolderMarker || !isKept(path)) continue;
    if (isDecisionFile(run, file.key)) continue;

    const [, student = '', ...own] = path.split('/');
    if (path.startsWith(inboxPlaces.downloads) && /\.zip$/i.test(path)) {
      downloads.push(file);
    } else if (path.startsWith(inboxPlaces.students) && isSegment(student) && own.length > 0) {
      students.push({ ...file, student, path: own.join('/') });
    } else {
      errors.push(`${quotePath(file.key)} is not read. ${PLACES}`);
    }
  }
  return { cases, overrides, downloads, students, errors };
}

/** Throws unless the file is still the one that was listed. */
export function asListed<Found extends Head>(listed: Listed, found: Found | undefined): Found {
  if (found?.version !== listed.version) throw new Error(`${listed.key} changed while it was being read.`);
  return found;
}

export const headOf = async (bucket: Bucket, file: Listed): Promise<Head> =>
  asListed(file, await bucket.head(file.key));
