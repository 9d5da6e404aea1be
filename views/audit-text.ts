import { plural, visible } from '../engine/wording.ts';
import { type Audit, findsNothing } from '../marking/cases/audit/audit.ts';

const mostItems = 12;

const section = (title: string, lines: readonly string[]): string[] =>
  lines.length === 0 ? [] : [`${title}\n${lines.map((line) => `  ${visible(line)}\n`).join('')}`];

const some = (items: readonly string[]): string =>
  items.slice(0, mostItems).join(', ') + (items.length > mostItems ? ', ...' : '');

function conclusion(found: Audit): string {
  if (found.missed.length > 0) {
    return `${plural(found.missed.length, 'kind')} of mistake can get full marks. --fix adds the cases that stop that.`;
  }
  if (findsNothing(found))
    return 'every known mistake loses marks, every rule is tried, and each case is fair and adds something.';
  const advice = found.untested.length > 0 ? ' --fix --thorough adds cases for what is never tried.' : '';
  return `every known mistake loses marks.${advice}`;
}

export function auditText(found: Audit, cases: number, added: readonly string[]): string {
  return [
    ...section(`Added ${plural(added.length, 'case')}:`, added),
    ...section(
      'Full marks would go to a program that:',
      found.missed.flatMap(({ id, variants }) => [id, ...variants.map((does) => `  ${does}`)]),
    ),
    ...section(
      'Never tried:',
      found.untested.map(({ topic, items, of }) => `${topic}, ${items.length} of ${of}: ${some(items)}`),
    ),
    ...section(
      "Cases that break the exam's promises:",
      found.unfair.map((each) => `${each.case}: ${each.message}`),
    ),
    ...section(
      'Cases that add nothing:',
      found.redundant.map((each) => `${each.case}: ${each.coveredBy} tests all that it does`),
    ),
    `${plural(cases, 'case')}: ${conclusion(found)}\n`,
  ].join('\n');
}
