import type { ListedStudent } from '../../client/index.ts';
import { figure } from '../../views/html/figures.ts';
import { type Html, html } from '../../views/html/html.ts';
import { mistakeNames } from '../../views/html/marks/mistake-names.ts';
import { statusNames } from '../../views/html/marks/student-work.ts';
import { hiddenFields, option } from '../frame/fields.ts';
import { reasonNames } from './reason-names.ts';
import { ANY, type Choices, type Filter } from './student-choices.ts';

/** The table follows the form as it changes. */
export function studentFilters(
  run: string,
  students: readonly ListedStudent[],
  { filters, sort, order }: Choices,
): Html {
  /** It offers what some student has, the commonest first, and whatever is chosen now. */
  function menu<Value extends string>(
    name: Filter,
    label: string,
    names: Readonly<Record<Value, string>>,
    valuesOf: (student: ListedStudent) => readonly Value[],
  ): Html {
    const counts = new Map<string, number>();
    for (const student of students) {
      for (const value of new Set(valuesOf(student))) counts.set(value, (counts.get(value) ?? 0) + 1);
    }
    const chosen = filters[name];
    if (chosen !== undefined && !counts.has(chosen)) counts.set(chosen, 0);
    const titles = new Map<string, string>(Object.entries(names));
    const options = [...counts]
      .sort(([, a], [, b]) => b - a)
      .map(([value, count]) => option(value, `${titles.get(value) ?? value} (${figure(count)})`, chosen));
    return html`<select name="${name}" aria-label="${label}"><option value="">${label}: all</option>${options}</select>`;
  }

  const box = (name: Filter, label: string): Html =>
    html`<label class="choice"><input type="checkbox" name="${name}" value="yes" ${filters[name] && 'checked'}> ${label}</label>`;

  return html`<form class="filters student-filters" role="search" action="/students" hx-get="/students"
    hx-trigger="input delay:200ms, submit" hx-sync="this:replace" hx-replace-url="true"
    hx-target="#student-list" hx-select="#student-list" hx-swap="outerHTML" hx-indicator="#student-list">
    ${hiddenFields({ run, sort, order })}
    <input type="search" name="search" value="${filters.search}" aria-label="Search by name or id" placeholder="Search by name or id">
    ${menu('status', 'Status', statusNames, ({ status }) => [status])}
    ${menu('review', 'Review', { [ANY]: 'Needs review', ...reasonNames }, reasonsOf)}
    ${menu('mistake', 'Mistake', mistakeNames, ({ mistakes }) => mistakes)}
    ${box('late', 'Late')}${box('overridden', 'Has overrides')}</form>`;
}

function reasonsOf({ review }: ListedStudent): (keyof typeof reasonNames | typeof ANY)[] {
  return review.length > 0 ? [ANY, ...review.map(({ reason }) => reason)] : [];
}
