// What the forms of these pages share.
import type { Context } from 'hono';
import { languages } from '../../assignment/languages.ts';
import type { ListedAssignment } from '../../client/assignments/list-assignments.ts';
import { plural } from '../../engine/wording.ts';
import { type RunnerName, runnerNames } from '../../marking/runner.ts';
import { type Content, type Html, html } from '../../views/html/html.ts';
import { addressOf } from '../addresses.ts';
import { option } from '../frame/fields.ts';
import { formWithFiles } from '../frame/request.ts';

/** A form's fields. An empty one is left out. */
export type Choices = Readonly<Record<string, string>>;

export async function choicesIn(context: Context): Promise<Choices> {
  const fields = context.req.method === 'POST' ? Object.fromEntries(await formWithFiles(context)) : context.req.query();
  const isChoice = ([name, value]: [string, unknown]): boolean =>
    name !== 'token' && typeof value === 'string' && value !== '';
  return Object.fromEntries(Object.entries(fields).filter(isChoice)) as Choices;
}

type Option = readonly [value: string, label: string];

export function select(
  label: string,
  name: string,
  options: readonly Option[],
  choices: Choices,
  help?: Content,
): Html {
  const chosen = choices[name] ?? '';
  const items = options.map(([value, text]) => option(value, text, chosen));
  return field(
    label,
    name,
    html`<select id="${name}" name="${name}" aria-describedby="${name}-help">${items}</select>`,
    help,
  );
}

export function textField(label: string, name: string, choices: Choices, help?: Content, more?: Html): Html {
  const input = html`<input id="${name}" name="${name}" value="${choices[name]}" aria-describedby="${name}-help"
    autocomplete="off" spellcheck="false" autocapitalize="none" ${more}>`;
  return field(label, name, input, help);
}

function field(label: string, name: string, control: Html, help: Content): Html {
  return html`<div class="field"><span><label for="${name}">${label}</label></span>${control}<small id="${name}-help">${help}</small></div>`;
}

export function checkbox(label: string, name: string, choices: Choices): Html {
  return html`<label class="choice"><input type="checkbox" name="${name}" ${choices[name] !== undefined && 'checked'}> ${label}</label>`;
}

export function assignmentField(assignments: readonly ListedAssignment[], choices: Choices, help?: Content): Html {
  const options = assignments.map(({ path, language, cases, fault }): Option => {
    const about = fault === undefined ? `${languages[language].name}, ${plural(cases, 'case')}` : 'has a fault';
    return [path, `${path === '.' ? 'This folder' : path} (${about})`];
  });
  const make = html`There is none yet. <a href="${addressOf.assignments}">Make an assignment</a> first.`;
  const advice = assignments.length === 0 ? make : (help ?? 'Its cases, settings and overrides.csv are used.');
  return select('Assignment', 'assignment', [['', 'Choose an assignment'], ...options], choices, advice);
}

/** How programs are run on this machine. */
export function runningFields(choices: Choices): Html {
  const runners: Option[] = [
    ['', "The run's own, or the best here"],
    ['native', "native: this machine's compiler"],
    ['wasm', 'wasm: built in, for C only'],
  ];
  return html`${select('Runner', 'runner', runners, choices, "Changing a run's runner runs every program again.")}
    ${checkbox('Skip the hints, which is quicker', 'noHints', choices)}`;
}

export function runningOptions({ runner, noHints }: Choices): { runner?: RunnerName; hints: boolean } {
  return { runner: runnerNames.find((name) => name === runner), hints: noHints === undefined };
}

export function examChangesNote(changes: readonly string[]): Content {
  if (changes.length === 0) return html`<p class="note">The cases and settings are the same as the run's.</p>`;
  return html`<div class="note warn"><b>The cases or settings differ from those that the run was marked with.</b>
    They apply to every student of the run.<ul>${changes.map((change) => html`<li>${change}</li>`)}</ul></div>`;
}
