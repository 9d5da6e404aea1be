// `--cases DIR` beside `--cases-from RUN`: the folder holds what an upload leaves out.

import { isDeepStrictEqual } from 'node:util';
import { type Course, courseOf } from '../../../assignment/course.ts';
import { ASSIGNMENT_FILE, MARKING_FILE } from '../../../assignment/read-settings.ts';
import { GraderError, inputError } from '../../../engine/grader-error.ts';
import { allOf } from '../../../engine/wording.ts';
import { isOfACase } from '../../../pipeline/exam/cases/case-folders.ts';
import { unreadFiles } from '../../../pipeline/exam/cases/unread-files.ts';
import type { Folder } from '../../../pipeline/exam/files/folder.ts';
import { settingsFilesIn } from '../../../pipeline/exam/read-assignment.ts';
import { asStored } from '../../../pipeline/stored-json.ts';
import { asFolder } from '../../disk/folder.ts';
import { type Reporter, reporterFor } from '../../reporter.ts';
import { readAssignment } from '../read-assignment.ts';

/** These files are read again with the cases, and their warnings come then. */
const silent = reporterFor({});

export const hasSettings = (folder: Folder): boolean => settingsFilesIn(folder, silent).length > 0;

export const courseIn = (folder: Folder): Course => courseOf(readAssignment(folder, silent).settings);

/** Throws unless the folder has settings, for the game of the uploaded cases, and no cases of its own. */
export function openOwnSettings(path: string, uploaded: Folder, reporter: Reporter): Folder {
  const own = asFolder(path);
  const entries = own.list(reporter);
  const ownCase = entries.find((entry) => isOfACase(entry.path));
  if (ownCase) {
    const advice = 'Leave out --cases-from to mark by those, or give --cases a folder with only the settings.';
    throw new GraderError('usage', `${path} holds cases of its own, such as ${ownCase.path}. ${advice}`);
  }
  const besideTheCases = entries.filter((entry) => !entry.path.includes('/'));
  reporter.tell(
    ...unreadFiles(
      path,
      besideTheCases.filter((entry) => !isDictionary(entry.path, own)),
    ),
  );
  if (!hasSettings(own)) {
    throw inputError(
      path,
      undefined,
      `with --cases-from this folder holds the settings, and it has no ${ASSIGNMENT_FILE}.`,
    );
  }
  if (hasSettings(uploaded)) refuseAnotherGame(own, uploaded);
  return own;
}

const isDictionary = (name: string, folder: Folder): boolean =>
  name.toLowerCase() === courseIn(folder).game.dictionary?.toLowerCase();

/** A file that says only `scheme: skills` would otherwise turn the cases' game into the exam's. */
function refuseAnotherGame(own: Folder, uploaded: Folder): void {
  const ours = courseIn(own);
  const theirs = courseIn(uploaded);
  const parts = ['preset', 'task', 'game', 'report'] as const;
  const differing = parts.filter((part) => !isDeepStrictEqual(asStored(ours[part]), asStored(theirs[part])));
  if (differing.length === 0) return;
  const cause = `its settings differ from those in ${uploaded.path}, under ${allOf(differing.map((part) => `"${part}"`))}.`;
  throw inputError(own.path, undefined, `${cause} Make them agree.`);
}

/** The settings are the folder's alone. Any other file beside the cases is the run's, where the folder lacks it. */
export function withOwnSettings(uploaded: Folder, own: Folder): Folder {
  return {
    ...uploaded,
    findFile(name, reporter) {
      const found = own.findFile(name, reporter);
      if (found || name === ASSIGNMENT_FILE || name === MARKING_FILE) return found;
      return uploaded.findFile(name, reporter);
    },
    findFolder: (name, reporter) => own.findFolder(name, reporter) ?? uploaded.findFolder(name, reporter),
  };
}
