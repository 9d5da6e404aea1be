// What the form sends, and what it is told back.
import type { SettingFault } from '../../../assignment/course-faults.ts';
import type { Typed } from '../../../assignment/form/apply-form.ts';
import type { Draft } from '../../../client/assignments/edit-settings.ts';
import { withLineFeeds } from '../../../client/assignments/settings-files.ts';
import { faultInWords } from './wording.ts';

/** Until the person changes a field, one of this prefix says what the console put in it. */
export const SHOWN = 'shown:';

/** The controls of one field, such as a time and its offset, are joined by a space. */
export function typedIn(form: URLSearchParams): Typed {
  const sent = new Map<string, string[]>();
  for (const [name, part] of form) sent.set(name, [...(sent.get(name) ?? []), withLineFeeds(part)]);
  const typed = new Map<string, string>();
  for (const [name, parts] of sent) {
    const text = parts.filter((part) => part !== '').join(' ');
    const isASetting = !name.startsWith(SHOWN) && name !== 'version' && name !== 'then';
    if (isASetting && text !== sent.get(SHOWN + name)?.[0]) typed.set(name, text);
  }
  return typed;
}

export interface FieldState {
  readonly applies: boolean;
  /** What it shows unless the person has changed it. */
  readonly text: string;
  readonly fault: string;
}

/** A fault in a group of settings is shown at the first field of the group. */
export function fieldStates({ fields, settings, faults }: Draft): Record<string, FieldState> {
  const inUse = fields.filter((field) => field.applies(settings));
  const fieldOf = ({ path }: SettingFault) =>
    inUse.find((field) => field.kind !== 'tick' && path.every((key, index) => field.path[index] === key)) ??
    inUse.find((field) => field.name === path.join('.'));
  const states = fields.map((field): [string, FieldState] => {
    const fault = faults
      .filter((each) => fieldOf(each) === field)
      .map(faultInWords)
      .join(' ');
    return [field.name, { applies: inUse.includes(field), text: field.text, fault }];
  });
  return Object.fromEntries(states);
}
