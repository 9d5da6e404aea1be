// The audit of a set of cases, with the same findings as the command's text.
import type { AuditedFolder } from '../../../client/cases/audit.ts';
import { groupBy } from '../../../marking/names.ts';
import { costRange, firstFew } from '../../../views/audit-text.ts';
import { bar, factRow, figure } from '../../../views/html/figures.ts';
import { type Content, type Html, html } from '../../../views/html/html.ts';
import { mistakeNames } from '../../../views/html/marks/mistake-names.ts';
import { skillGapText } from '../../../views/marks/skill-gaps.ts';
import { table } from '../../frame/parts.ts';

type Found = AuditedFolder['found'];

function findings(title: string, items: readonly Content[], explanation?: Content): Content {
  if (items.length === 0) return false;
  return html`<section><h2>${title}</h2>${explanation && html`<p class="quiet">${explanation}</p>`}
    <ul class="findings">${items.map((item) => html`<li>${item}</li>`)}</ul></section>`;
}

export function auditFacts({ cases, found }: AuditedFolder): Html {
  const missed = new Set<string>(found.missed.map(({ id }) => id));
  const kinds = new Set([...found.costs.map(({ id }) => id), ...missed]);
  return factRow([
    { label: 'Cases', value: figure(cases) },
    { label: 'Kinds of mistake exposed', value: html`${kinds.size - missed.size} <small>of ${kinds.size}</small>` },
    { label: 'Skills not fully assessed', value: found.unassessed.length },
    { label: 'Unfair cases', value: new Set(found.unfair.map((each) => each.case)).size },
  ]);
}

export function auditFindings(found: Found, linkTo: (name: string) => Html): Content {
  const missed = found.missed.map(({ id, variants }) => html`<b>${mistakeNames[id]}:</b> ${variants.join('; ')}.`);
  const unfair = found.unfair.map((each) => html`${linkTo(each.case)}: ${each.message}`);
  const untested = found.untested.map(
    ({ topic, items, of }) => html`<b>${topic}</b>, ${items.length} of ${of}: ${firstFew(items)}`,
  );
  const redundant = found.redundant.map(
    (each) => html`${linkTo(each.case)}: ${linkTo(each.coveredBy)} tests all that it does.`,
  );
  return [
    findings('Cases that break the assignment’s promises', unfair),
    findings('Mistakes that would get full marks', missed),
    findings('Skills that these cases cannot assess', found.unassessed.map(skillGapText)),
    findings(
      'Never tried',
      untested,
      'Trying every rule catches mistakes that nobody has listed. r1c2 is row 1, column 2.',
    ),
    findings('Cases that add nothing', redundant),
  ];
}

export function costSection({ costs, scheme }: Found): Html {
  const rows = [...groupBy(costs, ({ id }) => id)].map(([id, ways]) => {
    const eachWay = ways.map((way) => html`<li>${way.does}: ${costRange([way])}</li>`);
    return html`<tr><th scope="row"><details><summary>${mistakeNames[id]}</summary><ul class="findings quiet">${eachWay}</ul></details></th>
      <td class="cost-bar">${bar(Math.max(...ways.map(({ most }) => most)), 100)}</td><td class="number">${costRange(ways)}</td></tr>`;
  });
  const titles = html`<th scope="col">Mistake</th><th scope="colgroup" colspan="2" class="number">Points lost</th>`;
  const marking = scheme === 'skills' ? 'with credit for each skill' : 'with each case all or nothing';
  return html`<section class="costs"><h2>What each known mistake would cost</h2>
    <p class="quiet">Out of 100, ${marking}, for a program with only that mistake.</p>${table('Costs of mistakes', titles, rows)}</section>`;
}
