// Reads assignment.yaml and marking.json, which has the same schema. A folder may hold both.
import type * as z from 'zod/mini';
import { GraderError, inputError } from '../engine/grader-error.ts';
import { readJson } from './read-json.ts';
import { readYaml } from './read-yaml.ts';
import { keysAt, type Settings, settingsSchema } from './settings.ts';
import { DEFAULT_CRASH_DEDUCTION, skillWeightsWith } from './skills.ts';
import { didYouMean } from './spelling.ts';

export const ASSIGNMENT_FILE = 'assignment.yaml';
export const MARKING_FILE = 'marking.json';

type Path = readonly PropertyKey[];
type Values = Readonly<Record<string, unknown>>;

export interface SettingsFile {
  readonly file: string;
  /** What the file sets, checked, and without the defaults. */
  readonly values: Values;
  lineOf(path: Path): number | undefined;
}

const isGroup = (value: unknown): value is Values =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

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

function faultsOf(issue: z.core.$ZodIssue): { path: Path; cause: string }[] {
  const { path } = issue;
  if (issue.code !== 'unrecognized_keys') return [{ path, cause: `${path.join('.') || 'the file'} ${issue.message}.` }];
  const known = keysAt(path[0]);
  return issue.keys.map((key) => {
    const hint = didYouMean(key, known) || ` There are: ${known.join(', ')}.`;
    return { path: [...path, key], cause: `there is no setting "${[...path, key].join('.')}".${hint}` };
  });
}

/** What the files set between them, with the defaults filled in. */
export function settingsOf(files: readonly SettingsFile[]): Settings {
  const [first, second] = files;
  if (first && second) refuseConflicts(first, second);
  const settings = settingsSchema.parse(files.reduce<Values>((merged, { values }) => merge(merged, values), {}));
  if (settings.scheme !== 'skills') return settings;
  // Filled in here, so that a later release's defaults change nothing that is stored.
  const { skills, crashDeduction = DEFAULT_CRASH_DEDUCTION } = settings;
  return { ...settings, skills: skillWeightsWith(skills), crashDeduction };
}

function merge(a: Values, b: Values): Values {
  const entries = Object.entries(b).map(([key, value]) => {
    const other = a[key];
    return [key, isGroup(other) && isGroup(value) ? { ...other, ...value } : value];
  });
  return { ...a, ...Object.fromEntries(entries) };
}

function refuseConflicts(first: SettingsFile, second: SettingsFile): void {
  const inSecond = new Map(leavesOf(second.values).map(({ path, text }) => [path.join('.'), text]));
  const messages: string[] = [];
  for (const { path, text } of leavesOf(first.values)) {
    const other = inSecond.get(path.join('.'));
    if (other === undefined || other === text) continue;
    const cause = `${path.join('.')} is ${text} here, and ${other} in ${second.file}. Keep one.`;
    messages.push(inputError(first.file, first.lineOf(path), cause).message);
  }
  if (messages.length > 0) throw new GraderError('bad-input', messages.join('\n'));
}

/** Each single setting, in a form in which two spellings of one value are the same. */
function leavesOf(values: Values): { path: Path; text: string }[] {
  const checked = settingsSchema.parse(values);
  const comparable: Values = { ...checked, rules: [...new Set(checked.rules)].sort() };
  return Object.keys(values).flatMap((key) => {
    const value = comparable[key];
    if (!isGroup(value)) return { path: [key], text: JSON.stringify(value) };
    return Object.entries(value).map(([inner, each]) => ({ path: [key, inner], text: JSON.stringify(each) }));
  });
}
