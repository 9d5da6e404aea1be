// The settings that lie beside the cases, or those that --config or --preset puts in their place.
import { dirname } from 'node:path';
import { type PresetName, presetNames } from '../../assignment/course.ts';
import { readSettingsFile } from '../../assignment/read-settings.ts';
import { GraderError } from '../../engine/grader-error.ts';
import type { Folder } from '../../pipeline/exam/files/folder.ts';
import { type Assignment, assignmentFrom, assignmentIn, readSettingsIn } from '../../pipeline/exam/read-assignment.ts';
import { checkChoice } from '../check-options.ts';
import { asFolder } from '../disk/folder.ts';
import { asFile } from '../disk/read-file.ts';
import type { Reporter } from '../reporter.ts';

export interface CourseOptions {
  /** A file like assignment.yaml, to use in place of the folder's own. */
  readonly config?: string;
  /** A built-in course, to use in place of the folder's assignment.yaml. */
  readonly preset?: PresetName;
}

export function readAssignment(
  source: string | Folder,
  reporter: Reporter,
  { config, preset }: CourseOptions = {},
): Assignment {
  checkChoice('preset', preset, presetNames);
  if (preset !== undefined && config !== undefined) {
    throw new GraderError('usage', 'Give --config or --preset, not both. A file can name a preset of its own.');
  }
  if (config !== undefined) return assignmentFrom([readSettingsIn(asFile(config))], dirname(config), reporter);
  const folder = asFolder(source);
  if (preset === undefined) return assignmentIn(folder, reporter);
  const ofPreset = readSettingsFile(`preset: ${preset}\nscheme: skills\n`, `--preset ${preset}`);
  return assignmentFrom([ofPreset], folder.path, reporter);
}
