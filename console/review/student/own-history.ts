import type { StudentInDetail } from '../../../client/index.ts';
import { type Content, html } from '../../../views/html/html.ts';
import { localTime, markChange, undoButton, whatWasDone } from '../history/changes.ts';
import type { Place } from '../place.ts';

/** The newest first. Undo here takes a decision back for this student alone. */
export function ownHistory(place: Place, { history }: StudentInDetail): Content {
  const items = history.toReversed().map((entry) => {
    const { id, student, reason } = entry;
    return html`<li><div>${whatWasDone([entry])} ${markChange(entry)}${reason && html`<p><bdi>${reason}</bdi></p>`}
      <p class="quiet"><bdi>${entry.by}</bdi>, ${localTime(entry.at)}</p></div>
      ${entry.canBeUndone && undoButton({ place, id, student, thenShow: student })}</li>`;
  });
  return (
    items.length > 0 && html`<section class="own-history"><h2>History</h2><ul class="lines">${items}</ul></section>`
  );
}
