import { plural, visible } from '../engine/wording.ts';
import { type Audit, findsNothing } from '../marking/cases/audit/audit.ts';
import type { Scale } from '../marking/cases/audit/mistake-costs.ts';
import { groupBy } from '../marking/names.ts';
import { skillGapText } from './marks/skill-gaps.ts';

const mostItems = 12;

/** Empty if there are no lines. Otherwise it ends with a blank line. */
function section(title: string, lines: readonly string[]): string {
  if (lines.length === 0) return '';
  const indented = lines.map((line) => `  ${visible(line)}\n`);
  return `${title}\n${indented.join('')}\n`;
}

export function firstFew(items: readonly string[]): string {
  const shown = items.length > mostItems ? [...items.slice(0, mostItems), '...'] : items;
  return shown.join(', ');
}

function conclusion(found: Audit, canFix: boolean): string {
  if (found.missed.length > 0) {
    const advice = canFix ? ' --fix adds the cases that stop that.' : '';
    return `${plural(found.missed.length, 'kind')} of mistake can get full marks.${advice}`;
  }
  if (findsNothing(found)) {
    return 'every known mistake loses marks, every rule is tried, and each case is fair and adds something.';
  }
  const advice = canFix && found.untested.length > 0 ? ' --fix --thorough adds cases for what is never tried.' : '';
  return `every known mistake loses marks.${advice}`;
}

/** What several ways of making a mistake cost, such as `5 to 20`. */
export function costRange(ways: Scale['costs']): string {
  const least = figureOf(Math.min(...ways.map((way) => way.least)));
  const most = figureOf(Math.max(...ways.map((way) => way.most)));
  return least === most ? String(most) : `${least} to ${most}`;
}

/** One line for each kind of mistake. A way of making it that costs nothing is listed as missed. */
function costLines(costs: Scale['costs']): string[] {
  const byKind = [...groupBy(costs, ({ id }) => id)];
  const width = Math.max(...byKind.map(([id]) => id.length));
  return byKind.map(([id, ways]) => `${id.padEnd(width)}  ${costRange(ways)}`);
}

const figureOf = (points: number): number => (points < 1 ? points : Math.round(points));

export function auditText(found: Audit & Scale, caseCount: number, added: readonly string[], canFix: boolean): string {
  const missed = found.missed.flatMap(({ id, variants }) => [id, ...variants.map((does) => `  ${does}`)]);
  const untested = found.untested.map(
    ({ topic, items, of }) => `${topic}, ${items.length} of ${of}: ${firstFew(items)}`,
  );
  const unfair = found.unfair.map((each) => `${each.case}: ${each.message}`);
  const redundant = found.redundant.map((each) => `${each.case}: ${each.coveredBy} tests all that it does`);
  return [
    section(`Added ${plural(added.length, 'case')}:`, added),
    section(`What each known mistake would cost, out of 100, under scheme: ${found.scheme}:`, costLines(found.costs)),
    section('Skills that these cases cannot assess:', found.unassessed.map(skillGapText)),
    section('Full marks would go to a program that:', missed),
    section('Never tried:', untested),
    section("Cases that break the assignment's promises:", unfair),
    section('Cases that add nothing:', redundant),
    `${plural(caseCount, 'case')}: ${conclusion(found, canFix)}\n`,
  ].join('');
}
