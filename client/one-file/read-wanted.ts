import { courseOf } from '../../assignment/course.ts';
import { type Wanted, wantedBy } from '../../marking/lms/download/wanted.ts';
import type { Folder } from '../../pipeline/exam/files/folder.ts';
import { readProvided } from '../../pipeline/exam/read-provided.ts';
import { presetFiles } from '../cases/preset-files.ts';
import { readAssignment } from '../cases/read-assignment.ts';
import { asFolder } from '../disk/folder.ts';
import { reporterFor } from '../reporter.ts';

/** What a folder of cases asks for, so that a wrong file is refused at once. Its warnings come with the cases. */
export function readWanted(cases: string | Folder): Wanted {
  const silent = reporterFor({});
  const { settings } = readAssignment(cases, silent);
  return wantedBy({ settings, provided: readProvided(asFolder(cases), courseOf(settings), presetFiles, silent) });
}
