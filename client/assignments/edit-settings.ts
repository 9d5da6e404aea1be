// Editing an assignment's settings, in a form or as text.
import type { SettingFault } from '../../assignment/course-faults.ts';
import { applyForm, faultsIn, type Typed } from '../../assignment/form/apply-form.ts';
import { editYaml } from '../../assignment/form/edit-yaml.ts';
import { type Field, fieldsFor, type InForce, inForce, textOf } from '../../assignment/form/fields.ts';
import {
  ASSIGNMENT_FILE,
  MARKING_FILE,
  mergedValues,
  refuseFaults,
  type SettingsFile,
  settingsOf,
} from '../../assignment/read-settings.ts';
import { weightOf } from '../../assignment/settings.ts';
import { valueAt } from '../../assignment/values.ts';
import { GraderError } from '../../engine/grader-error.ts';
import { fileBeside } from '../disk/file-beside.ts';
import { reporterFor } from '../reporter.ts';
import { caseNamesIn } from './read-cases.ts';
import {
  readSaved,
  type SavedSettings,
  type SettingsFileName,
  savedSettings,
  saveText,
  withLineFeeds,
} from './settings-files.ts';

export interface DraftField extends Field {
  /** What the files say now, and what they would say with the form saved. */
  readonly savedText: string;
  readonly text: string;
  /** The file in whose text alone it can be changed. */
  readonly onlyAsTextOf?: SettingsFileName;
}

/** The settings, with what has been typed in the form and not yet saved. */
export interface Draft {
  readonly saved: SavedSettings;
  readonly fields: readonly DraftField[];
  readonly cases: readonly string[];
  readonly settings: InForce;
  readonly faults: readonly SettingFault[];
  /** Why the files cannot be read. The fields then start from the defaults. */
  readonly unreadable?: string;
  /** assignment.yaml as it would be saved. */
  readonly text: string;
  /** Whether that changes the cases' right reports, or what they should test. */
  readonly changesRules: boolean;
}

/** A browser's field would drop these, or turn them into others. */
const CANNOT_BE_TYPED = /[\u202a-\u202e\u2066-\u2069]|(?![\n\t])\p{Cc}/u;

export function draftOf(folder: string, typed: Typed = new Map()): Draft {
  const saved = savedSettings(folder);
  const { files, unreadable } = tryToRead(saved);
  const values = mergedValues(files);
  const before = inForce(values);
  const cases = caseNamesIn(folder, before);

  const ofJson = files.find(({ file }) => file === MARKING_FILE)?.values;
  const fields = fieldsFor(values, cases).map((field): Omit<DraftField, 'text'> => {
    const savedText = textOf(field, before);
    if (valueAt(ofJson, field.path) !== undefined) return { ...field, savedText, onlyAsTextOf: MARKING_FILE };
    if (CANNOT_BE_TYPED.test(field.name + savedText)) return { ...field, savedText, onlyAsTextOf: ASSIGNMENT_FILE };
    return { ...field, savedText };
  });

  const { changes, settings, faults } = applyForm(
    values,
    fields.filter((field) => !field.onlyAsTextOf),
    typed,
  );
  const oldText = saved[ASSIGNMENT_FILE].text;
  return {
    saved,
    fields: fields.map((field) => ({ ...field, text: textOf(field, settings) })),
    cases,
    settings,
    faults: [...faults, ...faultsInWeights(settings, cases), ...missingDictionary(folder, settings, typed)],
    unreadable,
    text: unreadable === undefined ? editYaml(oldText, changes) : oldText,
    changesRules: changes.some(({ path: [group = ''] }) => ['task', 'game', 'report'].includes(group)),
  };
}

function tryToRead(saved: SavedSettings): { files: SettingsFile[]; unreadable?: string } {
  try {
    const files = readSaved(saved);
    settingsOf(files);
    return { files };
  } catch (error) {
    if (!(error instanceof GraderError)) throw error;
    return { files: [], unreadable: error.message };
  }
}

export const whyUnreadable = (saved: SavedSettings): string | undefined => tryToRead(saved).unreadable;

function faultsInWeights(settings: InForce, cases: readonly string[]): SettingFault[] {
  if (cases.length === 0 || cases.some((name) => weightOf(settings, name) > 0)) return [];
  return [{ path: ['weights'], cause: 'every case has a weight of 0.' }];
}

function missingDictionary(folder: string, { game: { dictionary } }: InForce, typed: Typed): SettingFault[] {
  const isNewlyNamed = dictionary !== undefined && typed.get('game.dictionary')?.trim() === dictionary;
  if (!isNewlyNamed || fileBeside(folder, dictionary, reporterFor({})) !== undefined) return [];
  return [{ path: ['game', 'dictionary'], cause: `there is no file "${dictionary}". Upload it under Files first.` }];
}

/** `version` is that of the files from which the form was opened. */
export async function saveDraft(draft: Draft, version: string): Promise<void> {
  if (draft.unreadable !== undefined) throw new GraderError('bad-input', draft.unreadable);
  refuseFaults([], draft.faults);
  await saveChecked(draft.saved, ASSIGNMENT_FILE, draft.text, version);
}

export function saveAsText(folder: string, name: SettingsFileName, text: string, version: string): Promise<void> {
  return saveChecked(savedSettings(folder), name, withLineFeeds(text), version);
}

/** Nothing reaches the disk that the command line's reader refuses. */
async function saveChecked(saved: SavedSettings, name: SettingsFileName, text: string, version: string): Promise<void> {
  const files = readBesideBroken(saved, name, text);
  settingsOf(files);
  refuseFaults(files, faultsIn(inForce(mergedValues(files))));
  await saveText(saved, name, text, version);
}

/** Where both files are broken, one of them has to be mended first. */
function readBesideBroken(saved: SavedSettings, name: SettingsFileName, text: string): SettingsFile[] {
  const other = name === ASSIGNMENT_FILE ? MARKING_FILE : ASSIGNMENT_FILE;
  const alone = readSaved({ ...saved, [other]: { ...saved[other], bytes: undefined } }, { name, text });
  try {
    return readSaved(saved, { name, text });
  } catch (error) {
    if (!(error instanceof GraderError)) throw error;
    return alone;
  }
}
