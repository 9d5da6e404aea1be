// The settings that lie beside the cases.
import { existsSync, readdirSync } from 'node:fs';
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
import { warning } from '../../views/notice.ts';
import { readInstructorsFile } from '../disk/read-file.ts';
import type { Reporter } from '../reporter.ts';

/** A file beside the cases, in any letter case. Of two, the one in lower case is read. */
export function fileBeside(folder: string, name: string, reporter: Reporter): string | undefined {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  const spellings = names.filter((each) => each.toLowerCase() === name);
  const found = spellings.includes(name) ? name : spellings[0];
  for (const twin of spellings.filter((each) => each !== found)) {
    reporter.tell(warning(`${join(folder, twin)} is not read. Only ${found} is.`));
  }
  return found === undefined ? undefined : join(folder, found);
}

export interface Assignment {
  readonly settings: Settings;
  /** Those that a file sets. */
  readonly keysSet: readonly string[];
  /** Throws if there are any faults, with the file and the line that set each. */
  refuse(faults: readonly SettingFault[]): void;
}

export function readAssignment(folder: string, reporter: Reporter): Assignment {
  const paths = [ASSIGNMENT_FILE, MARKING_FILE].flatMap((name) => fileBeside(folder, name, reporter) ?? []);
  const files = paths.map((path) => readSettingsFile(readInstructorsFile(path), path));
  const settings = settingsOf(files);
  const fileThatSets = (key: string): SettingsFile | undefined => files.find(({ values }) => key in values);

  const idle = fileThatSets('skills') ?? fileThatSets('crashDeduction');
  if (idle && settings.scheme === undefined) {
    reporter.tell(warning(`${idle.file}: "skills" and "crashDeduction" have no effect without "scheme: skills".`));
  }
  return {
    settings,
    keysSet: files.flatMap(({ values }) => Object.keys(values)),
    refuse: (faults) => refuseFaults(files, faults, join(folder, ASSIGNMENT_FILE)),
  };
}
