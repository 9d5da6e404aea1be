import type { MarkedRun, MarkedStudent } from '../../client/index.ts';
import { plural } from '../../engine/wording.ts';
import { type Content, type Html, html } from '../../views/html/html.ts';
import { classCharts, headline } from '../../views/html/marks/class/class-figures.ts';
import { classWarnings } from '../../views/html/marks/class/class-warnings.ts';
import { likenessIsNoProof, MOST_PAIRS, pairsOf, pairTitle } from '../../views/html/marks/similar-programs.ts';
import { address } from '../addresses.ts';
import { linkToStudent, remediesFor } from './class-links.ts';

export function overview(marked: MarkedRun): Html {
  const linkTo = ({ student }: MarkedStudent): Html => linkToStudent(marked.run, student);
  return html`${headline(marked.students)}${classWarnings(marked, remediesFor(marked.run))}
    ${classCharts(marked, linkTo)}${similarPairs(marked, linkTo)}`;
}

/** The sources are on each student's page. To mark their matching lines here would take the whole class's fingerprints. */
function similarPairs(marked: MarkedRun, linkTo: (student: MarkedStudent) => Html): Content {
  const pairs = pairsOf(marked);
  if (pairs.length === 0) return false;
  const lines = pairs
    .slice(0, MOST_PAIRS)
    .map((pair) => html`<div class="line similar">${pairTitle(pair, linkTo)}</div>`);
  const leftOut = pairs.length - lines.length;
  const everyone = address('/students', { run: marked.run, review: 'similar' });
  return html`<section id="similar"><h2>Similar programs</h2>${likenessIsNoProof}
    <p class="quiet">Open a student to see the programs side by side.</p><div class="lines">${lines}</div>
    ${leftOut > 0 && html`<p class="quiet">${plural(leftOut, 'more pair')} left out. <a href="${everyone}">List the students to review</a>.</p>`}
    </section>`;
}
