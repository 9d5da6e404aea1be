// Reads assignment.yaml and marking.json, which has the same schema. A folder may hold both.
import type * as z from 'zod/mini';
import { GraderError, inputError } from '../engine/grader-error.ts';
import { contradictionsIn, type SettingFault } from './course-faults.ts';
import { readJson } from './read-json.ts';
import { readYaml } from './read-yaml.ts';
import { isTheExam, resolveCourse } from './resolve-course.ts';
import { defaultRulesOf, rulesForAnotherLanguage } from './rules.ts';
import { defaultSettings, keysAt, type Settings, settingsSchema } from './settings.ts';
import { DEFAULT_CRASH_DEDUCTION, skillWeightsWith } from './skills.ts';
import { didYouMean } from './spelling.ts';
import { isGroup, type Values } from './values.ts';

export const ASSIGNMENT_FILE = 'assignment.yaml';
export const MARKING_FILE = 'marking.json';

type Path = readonly PropertyKey[];

export interface SettingsFile {
  readonly file: string;
  /** What the file sets, checked, and without the defaults. */
  readonly values: Values & { readonly game?: Values };
  lineOf(path: Path): number | undefined;
}

/** Reports every fault at once. A misspelt setting is one: ignoring it would give wrong marks. */
export function readSettingsFile(text: string, file: string): SettingsFile {
  const isJson = /\.json$/i.test(file);
  const { value, lineOf } = isJson ? { value: readJson(text, file), lineOf: () => undefined } : readYaml(text, file);
  const values = isJson ? value : (value ?? {});
  const parsed = settingsSchema.safeParse(values);
  if (parsed.success && isGroup(values)) return { file, values, lineOf };

  const faults = parsed.error?.issues.flatMap(faultsOf) ?? [];
  const messages = faults.map(({ path, cause }) => inputError(file, lineOf(path), cause).message);
  throw new GraderError('bad-input', messages.join('\n'));
}

const COURSE_GROUPS = ['game', 'report', 'program'];

function faultsOf(issue: z.core.$ZodIssue): { path: Path; cause: string }[] {
  const { path } = issue;
  if (issue.code !== 'unrecognized_keys') return [{ path, cause: `${path.join('.') || 'the file'} ${issue.message}.` }];
  return issue.keys.map((key) => ({
    path: [...path, key],
    cause: `there is no setting "${[...path, key].join('.')}".${hintFor(key, path)}`,
  }));
}

function hintFor(unknownKey: string, parent: Path): string {
  const group = COURSE_GROUPS.find((each) => keysAt([each]).includes(unknownKey));
  if (group && parent.length === 0) return ` It belongs under "${group}:".`;
  const known = keysAt(parent);
  return didYouMean(unknownKey, known) || ` There are: ${known.join(', ')}.`;
}

/** What the files set between them, with the defaults filled in. */
export function settingsOf(files: readonly SettingsFile[]): Settings {
  const [first, second] = files;
  if (first && second) refuseConflicts(first, second);
  const { preset, task, game, report, program, ...given } = settingsSchema.parse(mergedValues(files));
  const course = resolveCourse({ preset, task, game, report, program });
  const settings: Settings = { ...defaultSettings, rules: defaultRulesOf(course), ...given };
  if (!isTheExam(course)) settings.course = course;
  refuseFaults(files, [...contradictionsIn(course), ...rulesForAnotherLanguage(settings.rules, course)]);
  if (settings.scheme !== 'skills') return settings;

  // Filled in here, so that a later release's defaults change nothing that is stored.
  const { skills, crashDeduction = DEFAULT_CRASH_DEDUCTION } = settings;
  return { ...settings, skills: skillWeightsWith(skills, course), crashDeduction };
}

export const mergedValues = (files: readonly SettingsFile[]): Values =>
  files.reduce<Values>((soFar, { values }) => merge(soFar, values), {});

/** Throws if there are any faults. Each is named with the file and the line that set it. */
export function refuseFaults(
  files: readonly SettingsFile[],
  faults: readonly SettingFault[],
  fileToWrite = ASSIGNMENT_FILE,
): void {
  const messages = faults.map(({ path, cause }) => {
    const blamed = files.find(({ values }) => (path[0] ?? '') in values) ?? files[0];
    return inputError(blamed?.file ?? fileToWrite, blamed?.lineOf(path), cause).message;
  });
  if (messages.length > 0) throw new GraderError('bad-input', messages.join('\n'));
}

/** A table of points is one setting: half of one file's and half of another's would be nobody's. */
const isMergeable = (key: string, value: unknown): value is Values => key !== 'points' && isGroup(value);

function merge(a: Values, b: Values): Values {
  const entries = Object.entries(b).map(([key, value]) => {
    const other = a[key];
    return [key, isMergeable(key, other) && isGroup(value) ? merge(other, value) : value];
  });
  return { ...a, ...Object.fromEntries(entries) };
}

function refuseConflicts(first: SettingsFile, second: SettingsFile): void {
  const inSecond = new Map(leavesOf(second.values).map(({ path, text }) => [path.join('.'), text]));
  const faults: SettingFault[] = [];
  for (const { path, text } of leavesOf(first.values)) {
    const other = inSecond.get(path.join('.'));
    if (other === undefined || other === text) continue;
    faults.push({ path, cause: `${path.join('.')} is ${text} here, and ${other} in ${second.file}. Keep one.` });
  }
  refuseFaults([first], faults);
}

interface Leaf {
  readonly path: readonly string[];
  readonly text: string;
}

/** Each single setting, in a form in which two spellings of one value are the same. */
function leavesOf(values: Values): Leaf[] {
  const checked = settingsSchema.parse(values);
  if (checked.rules) checked.rules = [...new Set(checked.rules)].sort();
  return leavesBelow([], checked);
}

function leavesBelow(parent: readonly string[], values: Values): Leaf[] {
  return Object.entries(values).flatMap(([key, value]) => {
    const path = [...parent, key];
    return isMergeable(key, value) ? leavesBelow(path, value) : { path, text: JSON.stringify(value) };
  });
}
