// What lies beside the cases: the settings, and the code that the instructor provides.
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import {
  ASSIGNMENT_FILE,
  MARKING_FILE,
  readSettingsFile,
  type SettingsFile,
  settingsOf,
} from '../../assignment/read-settings.ts';
import type { Settings } from '../../assignment/settings.ts';
import { inputError } from '../../engine/grader-error.ts';
import type { ProvidedFile } from '../../marking/marks/marked-run.ts';
import { warning } from '../../views/notice.ts';
import { listFolder } from '../disk/list-folder.ts';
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

/** A setting that is well formed, and cannot be used. */
export interface SettingFault {
  readonly path: readonly [keyof Settings, ...string[]];
  readonly cause: string;
}

export interface Assignment {
  readonly settings: Settings;
  /** Those that a file sets. */
  readonly keysSet: readonly string[];
  /** The error, with the file and the line that set it. */
  errorFor(fault: SettingFault): Error;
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
    errorFor({ path, cause }) {
      const blamed = fileThatSets(path[0]);
      return inputError(blamed?.file ?? paths[0] ?? join(folder, ASSIGNMENT_FILE), blamed?.lineOf(path), cause);
    },
  };
}

/** The C files in `provided/`. Undefined where there are none. */
export function readProvided(folder: string, reporter: Reporter): ProvidedFile[] | undefined {
  const provided = fileBeside(folder, 'provided', reporter);
  if (provided === undefined || !statSync(provided).isDirectory()) return undefined;
  const sources = listFolder(provided, reporter).entries.filter(({ path }) => /\.[ch]$/i.test(path));
  if (sources.length === 0) return undefined;
  return sources.map(({ path }) => ({ file: path, source: readInstructorsFile(join(provided, path)) }));
}
