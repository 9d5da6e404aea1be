// The settings that lie beside the cases, or those that --config or --preset puts in their place.
import { dirname, join } from 'node:path';
import { type PresetName, presetNames } from '../../assignment/course.ts';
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
import { GraderError } from '../../engine/grader-error.ts';
import { warning } from '../../views/notice.ts';
import { checkChoice } from '../check-options.ts';
import { asFolder, type Folder } from '../disk/folder.ts';
import { asFile, type ReadableFile, readInstructorsFile } from '../disk/read-file.ts';
import type { Reporter } from '../reporter.ts';

export interface CourseOptions {
  /** A file like assignment.yaml, to use in place of the folder's own. */
  readonly config?: string;
  /** A built-in course, to use in place of the folder's assignment.yaml. */
  readonly preset?: PresetName;
}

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

export function readAssignment(source: string | Folder, reporter: Reporter, options: CourseOptions = {}): Assignment {
  const folder = asFolder(source);
  const files = settingsFiles(folder, options, reporter);
  const assignment = assignmentOf(files, options.config === undefined ? folder.path : dirname(options.config));

  const fileThatSets = (key: string): SettingsFile | undefined => files.find(({ values }) => key in values);
  const idle = fileThatSets('skills') ?? fileThatSets('crashDeduction');
  if (idle && assignment.settings.scheme === undefined) {
    reporter.tell(warning(`${idle.file}: "skills" and "crashDeduction" have no effect without "scheme: skills".`));
  }
  const preset = fileThatSets('preset');
  if (preset && preset.values.preset !== 'exam' && !fileThatSets('scheme')) {
    const cause = 'one faulty method fails every case';
    reporter.tell(warning(`${preset.file}: Add "scheme: skills". Without it, ${cause}, and the mark is 0.`));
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

function settingsFiles(folder: Folder, { config, preset }: CourseOptions, reporter: Reporter): SettingsFile[] {
  checkChoice('preset', preset, presetNames);
  if (preset !== undefined && config !== undefined) {
    throw new GraderError('usage', 'Give --config or --preset, not both. A file can name a preset of its own.');
  }
  if (preset !== undefined) return [readSettingsFile(`preset: ${preset}\nscheme: skills\n`, `--preset ${preset}`)];
  const files = config === undefined ? settingsFilesIn(folder, reporter) : [asFile(config)];
  return files.map((file) => readSettingsFile(readInstructorsFile(file), file.path));
}

export const settingsFilesIn = (folder: Folder, reporter: Reporter): ReadableFile[] =>
  [ASSIGNMENT_FILE, MARKING_FILE].flatMap((name) => folder.findFile(name, reporter) ?? []);
