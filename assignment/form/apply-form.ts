// From what a person typed in the form to the fewest changes of the file that give it.
import { contradictionsIn, type SettingFault, whyNoMarking } from '../course-faults.ts';
import { rulesForAnotherLanguage } from '../rules.ts';
import { settingsSchema } from '../settings.ts';
import { type Change, type Values, valueAt, withChange } from '../values.ts';
import { fieldKinds } from './field-kinds.ts';
import { type Field, type InForce, inForce, textOf } from './fields.ts';

/** The text of each field that the person changed, by its name. The others follow the file and its defaults. */
export type Typed = ReadonlyMap<string, string>;

export interface AppliedForm {
  readonly changes: readonly Change[];
  /** After the changes. A field that cannot be read has changed nothing. */
  readonly settings: InForce;
  readonly faults: readonly SettingFault[];
}

/** One change can move another field's default, so the fields are gone through again. */
const MOST_PASSES = 4;

export function applyForm(saved: Values, fields: readonly Field[], typed: Typed): AppliedForm {
  const wanted = new Map([...weightsOfSkills(saved, fields), ...typed]);
  const changes: Change[] = [];
  const unread = new Map<Field, SettingFault>();
  let values = saved;
  let settings = inForce(saved);

  function apply(field: Field, text: string): void {
    const change = { path: field.path, value: fieldKinds[field.kind].read(text) };
    const [issue] = settingsSchema.safeParse(withChange({}, change)).error?.issues ?? [];
    if (issue) {
      unread.set(field, { path: field.path, cause: `${field.name} ${issue.message}.` });
      return;
    }
    const changedValues = withChange(values, change);
    const changedSettings = inForce(changedValues);
    const isNeeded =
      change.value === undefined
        ? valueAt(values, field.path) !== undefined
        : textOf(field, changedSettings) !== textOf(field, settings);
    if (!isNeeded) return;
    changes.push(change);
    values = changedValues;
    settings = changedSettings;
  }

  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const before = changes.length;
    for (const field of fields) {
      const text = wanted.get(field.name);
      if (text !== undefined && field.applies(settings)) apply(field, text);
    }
    if (changes.length === before) break;
  }
  return { changes, settings, faults: [...unread.values(), ...faultsIn(settings)] };
}

/** Weights that add up to 100 are the whole scale. So one new weight could move the others, unless they are held. */
function weightsOfSkills(saved: Values, fields: readonly Field[]): [name: string, text: string][] {
  const settings = inForce(saved);
  return fields
    .filter((field) => field.path[0] === 'skills' && field.applies(settings))
    .map((field) => [field.name, textOf(field, settings)]);
}

/** What `mark` would refuse, whatever the cases. */
export function faultsIn(settings: InForce): SettingFault[] {
  const contradictions = contradictionsIn(settings);
  const faults = [
    ...(contradictions.length > 0 ? contradictions : whyNoMarking(settings)),
    ...rulesForAnotherLanguage(settings.rules, settings),
  ];
  if (settings.scheme === 'skills' && Object.values(settings.skills).every((weight) => weight === 0)) {
    faults.push({ path: ['skills'], cause: 'every skill has a weight of 0.' });
  }
  return faults;
}
