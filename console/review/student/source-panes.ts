import type { MarkedRun, MarkedStudent } from '../../../client/index.ts';
import { type Content, html } from '../../../views/html/html.ts';
import { likenessIsNoProof, pairLines } from '../../../views/html/marks/similar-programs.ts';
import { hintedFiles } from '../../../views/html/marks/source/hinted-source.ts';
import type { Room } from '../../../views/html/marks/source/source-listing.ts';
import { keyCap, onKey } from '../keys.ts';
import { type Place, studentAt } from '../place.ts';

/** More than the static pages give, since this page has one student, and its reader judges the whole program. */
export const SOURCE_ROOM: Room = { lines: 5000, characters: 250_000 };

const MOST_PAIRS = 3;

export function sourcePane(run: MarkedRun, student: MarkedStudent): Content {
  const files = hintedFiles(run, student, '', SOURCE_ROOM).map(
    ({ file, listing, hasHints }, index) => html`<details ${(index === 0 || hasHints) && 'open'}>
      <summary><bdi>${file}</bdi> ${index === 0 && keyCap('s')}</summary>${listing}</details>`,
  );
  return (
    files.length > 0 &&
    html`<div class="source-column"><section class="source-pane" aria-label="Source" ${onKey('s')}>${files}</section></div>`
  );
}

export function similarPane(place: Place, run: MarkedRun, student: MarkedStudent): Content {
  const pairs = student.similar.slice(0, MOST_PAIRS).flatMap(({ student: name, similarity }) => {
    const other = run.students.find((each) => each.student === name);
    return other ? { left: student, right: other, similarity } : [];
  });
  if (pairs.length === 0) return false;
  // Among all of a large ring, and nobody else, what they copied would pass for code that the class shares.
  const shown = { ...run, students: [student, ...pairs.map(({ right }) => right)] };
  return html`<section id="similar"><h2>Similar programs</h2>${likenessIsNoProof}
    <p class="quiet">Matching lines are marked, also those that most of the class shares. The percentage leaves those out.</p>
    <div class="lines">${pairLines(shown, pairs, (each) => studentAt(place, each.student), 0)}</div></section>`;
}
