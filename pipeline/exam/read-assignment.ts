// The settings that lie beside the cases.

import { join } from 'node:path';
import type { SettingFault } from '../../assignment/course-faults.ts';
import {
  ASSIGNMENT_FILE,
  MARKING_FILE,
  readSettingsFile,
  refuseFaults,
  type SettingsFile,
  settingsOf,
} from '../../assignment/read-settings.ts';
import type { Settings } from '../../assignment/settings.ts';
import { warning } from '../../engine/notice.ts';
import type { Folder } from './files/folder.ts';
import type { Listener } from './files/listener.ts';
import { type ReadableFile, readInstructorsFile } from './files/readable-file.ts';

export interface Assignment {
  readonly settings: Settings;
  /** Where the dictionary and provided/ lie. */
  readonly folder: string;
  readonly files: readonly SettingsFile[];
  /** Those that a file sets. */
  readonly keysSet: readonly string[];
  readonly namesDictionary: boolean;
  /** Throws if there are any faults, with the file and the line that set each. */
  refuse(faults: readonly SettingFault[]): void;
  /** What it will be once this assignment.yaml is written. */
  withFile(text: string, file: string): Assignment;
}

/** The folder's own. */
export const assignmentIn = (folder: Folder, listener: Listener): Assignment =>
  assignmentFrom(settingsFilesIn(folder, listener).map(readSettingsIn), folder.path, listener);

export const readSettingsIn = (file: ReadableFile): SettingsFile =>
  readSettingsFile(readInstructorsFile(file), file.path);

export function assignmentFrom(files: readonly SettingsFile[], folder: string, listener: Listener): Assignment {
  const assignment = assignmentOf(files, folder);

  const fileThatSets = (key: string): SettingsFile | undefined => files.find(({ values }) => key in values);
  const idle = fileThatSets('skills') ?? fileThatSets('crashDeduction');
  if (idle && assignment.settings.scheme === undefined) {
    listener.tell(warning(`${idle.file}: "skills" and "crashDeduction" have no effect without "scheme: skills".`));
  }
  const preset = fileThatSets('preset');
  if (preset && preset.values.preset !== 'exam' && !fileThatSets('scheme')) {
    const cause = 'one faulty method fails every case';
    listener.tell(warning(`${preset.file}: Add "scheme: skills". Without it, ${cause}, and the mark is 0.`));
  }

  return assignment;
}

function assignmentOf(files: readonly SettingsFile[], folder: string): Assignment {
  return {
    settings: settingsOf(files),
    folder,
    files,
    keysSet: files.flatMap(({ values }) => Object.keys(values)),
    namesDictionary: files.some(({ values }) => 'dictionary' in (values.game ?? {})),
    refuse: (faults) => refuseFaults(files, faults, join(folder, ASSIGNMENT_FILE)),
    withFile: (text, file) => assignmentOf([readSettingsFile(text, file), ...files], folder),
  };
}

export const settingsFilesIn = (folder: Folder, listener: Listener): ReadableFile[] =>
  [ASSIGNMENT_FILE, MARKING_FILE].flatMap((name) => folder.findFile(name, listener) ?? []);
