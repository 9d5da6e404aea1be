// A new folder below the console's: from a preset, or from cases that were sent. Nothing is ever overwritten.
import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import type { PresetName } from '../../assignment/course.ts';
import { ASSIGNMENT_FILE } from '../../assignment/read-settings.ts';
import { starterAssignment } from '../../assignment/starter-file.ts';
import { GraderError } from '../../engine/grader-error.ts';
import { isOfACase } from '../../pipeline/exam/cases/case-folders.ts';
import { wrapperOf } from '../../pipeline/exam/files/unzip-folder.ts';
import { DamagedZip } from '../../pipeline/upload/archive/entry.ts';
import { writing } from '../disk/file-errors.ts';
import { openFiles } from '../disk/open-files.ts';
import type { Reporter } from '../reporter.ts';
import { THE_FOLDER_ITSELF } from './assignment-folder.ts';
import { checkName } from './check-name.ts';
import { findAssignments, isNeverSearched } from './list-assignments.ts';

/** Gives its path below `root`. Its assignment.yaml is the one that `generate` would write. */
export function newAssignment(root: string, name: string, preset: PresetName): Promise<string> {
  return inNewFolder(root, name, (folder) =>
    writeFileSync(join(folder, ASSIGNMENT_FILE), starterAssignment([], preset), { flag: 'wx' }),
  );
}

const MOST_MIB = 256;
const MOST_FILES = 6000;
/** The dot of a name such as `.gitignore`. */
const HIDDEN = /^\.(?=\w)/;
const isSettings = (path: string): boolean => /^(assignment\.yaml|marking\.json)$/i.test(path);

/** Copies a folder or a zip of cases. Gives its path below `root`. */
export async function bringInAssignment(
  root: string,
  name: string,
  source: string,
  reporter: Reporter,
): Promise<string> {
  const { entries, isZip, close } = await openFiles(source, reporter);
  try {
    if (entries.length > MOST_FILES || entries.reduce((sum, { size }) => sum + size, 0) > MOST_MIB * 2 ** 20) {
      throw new GraderError(
        'bad-input',
        `That is more than ${MOST_FILES} files or ${MOST_MIB} MiB. Send only the cases and their settings.`,
      );
    }
    const wrapper = isZip ? wrapperOf(entries.map(({ path }) => path)) : undefined;
    const files = entries.map(({ path, read }) => ({
      path: wrapper === undefined ? path : path.slice(wrapper.length + 1),
      read,
    }));
    if (!files.some(({ path }) => isOfACase(path) || isSettings(path))) {
      throw new GraderError(
        'bad-input',
        'That holds no assignment.yaml and no case. A case is a folder with board.txt.',
      );
    }
    refuseSettingsBelowTheTop(files.map(({ path }) => path));
    return await inNewFolder(root, name, async (folder) => {
      for (const { path, read } of files) {
        for (const part of path.split('/')) checkName(part.replace(HIDDEN, ''), 'a file');
        mkdirSync(dirname(join(folder, path)), { recursive: true });
        writeFileSync(join(folder, path), await read(), { flag: 'wx' });
      }
      // Cases in groups of folders are not known for an assignment without it. Comments alone change no mark.
      if (!files.some(({ path }) => isSettings(path))) writeFileSync(join(folder, ASSIGNMENT_FILE), NO_SETTINGS);
    });
  } catch (error) {
    throw error instanceof DamagedZip ? new GraderError('bad-input', error.message) : error;
  } finally {
    close();
  }
}

/** Marking would not read them, and would go by the default rules. */
function refuseSettingsBelowTheTop(paths: readonly string[]): void {
  const below = paths.find((path) => isSettings(posix.basename(path)) && !/^provided\//i.test(path));
  if (below === undefined || paths.some(isSettings)) return;
  const advice = `Send only the folder ${posix.dirname(below)}.`;
  throw new GraderError('bad-input', `That has its settings in ${below}, where marking would not read them. ${advice}`);
}

const NO_SETTINGS = '# How programs are marked on these cases. Every key is optional.\n';

export async function inNewFolder(
  root: string,
  typed: string,
  fill: (folder: string) => void | Promise<void>,
): Promise<string> {
  const name = typed.trim().normalize('NFC');
  checkFree(root, name);
  const folder = join(root, name);
  await writing(folder, () => mkdirSync(folder));
  try {
    await writing(folder, () => fill(folder));
  } catch (error) {
    rmSync(folder, { recursive: true, force: true });
    throw error;
  }
  return name;
}

function checkFree(root: string, name: string): void {
  checkName(name, 'an assignment');
  if (isNeverSearched(name, existsSync(join(root, 'package.json')))) {
    throw new GraderError('usage', `A folder called "${name}" is never searched for assignments. Choose another name.`);
  }
  const twin = readdirSync(root).find((each) => each.normalize('NFC').toLowerCase() === name.toLowerCase());
  if (twin !== undefined) throw new GraderError('conflict', `There is already a "${twin}". Choose another name.`);
  if (findAssignments(root).includes(THE_FOLDER_ITSELF)) {
    throw new GraderError(
      'usage',
      `${root} is itself an assignment, so the cases of a new one inside it would count as its own. The console must be started on the folder above it.`,
    );
  }
}
