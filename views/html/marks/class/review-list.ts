import { plural } from '../../../../engine/wording.ts';
import type { MarkedRun, MarkedStudent, Review } from '../../../../marking/marks/marked-run.ts';
import { isMarkedAsMended } from '../../../../marking/marks/mending-text.ts';
import { shortSum } from '../../../marks/short-sum.ts';
import { badge, figure, markFigure } from '../../figures.ts';
import { type Html, html } from '../../html.ts';
import { withCode } from '../../with-code.ts';
import { studentLink } from './student-link.ts';

/** The rest are folded away, so that a large class's figures stay near the top. */
const MOST_UNFOLDED = 15;

/** Who needs a person's eye, and why. */
export function reviewList({ students }: MarkedRun): Html {
  const lines = students.flatMap((student, index) => (student.review.length > 0 ? reviewLine(student, index) : []));
  if (lines.length === 0) return html`<p class="note good" id="review">No student is listed for review.</p>`;
  const folded = lines.slice(MOST_UNFOLDED);
  const more = html`<details><summary class="line">And ${figure(folded.length)} more</summary>
    <div class="lines">${folded}</div></details>`;
  return html`<section id="review"><h2>For review: ${plural(lines.length, 'student')}</h2>
    <div class="lines">${lines.slice(0, MOST_UNFOLDED)}${folded.length > 0 && more}</div></section>`;
}

function reviewLine(student: MarkedStudent, index: number): Html {
  return html`<div class="line student"><span>${studentLink(student, index)}</span>
    <div>${reviewReasons(student)}<div class="quiet">${shortSum(student).join('; ')}</div></div>
    <span class="number">${markFigure(student.mark)}</span></div>`;
}

export function reviewReasons(student: MarkedStudent, label = labelOf): Html[] {
  return student.review.map(
    ({ reason, message }) => html`<div>${badge(label(reason, student), 'warn')} ${withCode(message)}</div>`,
  );
}

function labelOf(reason: Review['reason'], student: MarkedStudent): string {
  if (reason === 'mended' && !isMarkedAsMended(student)) return 'could be mended';
  return reason === 'unstable' ? 'unstable result' : reason;
}
