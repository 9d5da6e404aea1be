import type { Decided, DecidedStudent, ListedStudent } from '../../../client/index.ts';
import { plural } from '../../../engine/wording.ts';
import { type Override, overrideText } from '../../../marking/marks/overrides/override.ts';
import { badge, markFigure } from '../../../views/html/figures.ts';
import { type Content, type Html, html } from '../../../views/html/html.ts';
import { address } from '../../addresses.ts';
import { reasonNames } from '../../class/reason-names.ts';
import { emptyState, heading, table } from '../../frame/parts.ts';
import { overridesOf, type Typed } from '../deciding/typed.ts';
import { conflictList } from '../history/changes.ts';
import { lastDecisionNote } from '../history/last-decision.ts';
import type { Place } from '../place.ts';
import { cautionFor } from './cautions.ts';
import { mistakesOf, nameOfMistake } from './mistakes.ts';

interface Confirmation {
  readonly place: Place;
  readonly mistake: string;
  /** On whose page the decision was typed. */
  readonly student: string;
  readonly typed: Typed;
  /** Everyone with the mistake. */
  readonly students: readonly ListedStudent[];
  /** Of the form, if it was sent and did not go through. */
  readonly outcome?: Decided | 'nobody-ticked';
}

// Encoded, since a page spells out the control characters that a name may have.
const tickValue = ({ student, revision }: ListedStudent): string => String(new URLSearchParams({ student, revision }));

export function tickedIn(form: URLSearchParams): DecidedStudent[] {
  return form.getAll('ticked').map((value) => {
    const fields = new URLSearchParams(value);
    return { student: fields.get('student') ?? '', revision: fields.get('revision') ?? '' };
  });
}

export function confirmationPage(confirmation: Confirmation): Html {
  const { place, mistake, student, typed, students } = confirmation;
  const overrides = overridesOf(typed);
  const back = html`<a class="button" href="${address('/student', { ...place, student, ...typed })}">Change the decision</a>`;
  const top = html`${heading('Everyone with the same mistake')}${outcomeNote(confirmation)}`;
  if (students.length === 0) return html`${top}${emptyState('Nobody has this mistake now', back)}`;

  const titles = html`<th scope="col">Student</th><th scope="col" class="number">Mark now</th><th scope="col">Take care</th>
    <th scope="col">Why that mark</th><th scope="col">Other mistakes</th><th scope="col">Overrides</th><th scope="col">Listed for review</th>`;
  const rows = students.map((each) => studentRow(each, overrides, confirmation));
  const lowered = students.filter((each) => cautionFor(each, overrides)?.lowers).length;
  return html`${top}<section class="for-many"><form method="post" action="${address('/same-mistake', { ...place, student, mistake, ...typed })}" autocomplete="off" data-decides>
    <dl class="proposal"><dt>Mistake</dt><dd>${nameOfMistake(mistake)}: ${plural(students.length, 'student')}</dd>
    <dt>Decision</dt><dd><strong>${overrides.map(overrideText).join(', ') || 'withdraw their overrides'}</strong></dd>
    <dt>Reason</dt><dd><bdi>${typed.reason}</bdi></dd></dl>
    ${lowered > 0 && html`<p class="note warn"><b>This would lower the mark of ${plural(lowered, 'student')}.</b> They are not ticked. Tick them if you mean it.</p>`}
    <div class="filters"><button type="button" data-ticks="all">Tick all</button><button type="button" data-ticks="none">Tick none</button></div>
    ${table('Students with this mistake', titles, rows)}
    <p><label class="choice"><input type="checkbox" name="checked"> Also take them off the review list, whatever they are listed for</label></p>
    <div class="actions"><button class="primary">Apply to the ticked students</button>${back}</div></form></section>`;
}

function studentRow(listed: ListedStudent, overrides: readonly Override[], { mistake, outcome }: Confirmation): Html {
  const caution = cautionFor(listed, overrides);
  const others = mistakesOf(listed).filter((id) => id !== mistake);
  // After a first try, nobody is ticked: neither those who were left out on purpose, nor those whom someone else changed.
  const isTicked = !caution && outcome === undefined;
  return html`<tr><th scope="row"><label class="choice"><input type="checkbox" name="ticked" value="${tickValue(listed)}"
    ${isTicked && 'checked'}><bdi>${listed.student}</bdi></label></th><td class="number">${markFigure(listed.mark)}</td>
    <td>${caution && badge(caution.text, caution.lowers ? 'bad' : 'plain')}</td><td>${listed.why}</td>
    <td>${others.map(nameOfMistake).join('; ')}</td>
    <td>${listed.overrides.map((each) => html`<div>${overrideText(each)} <bdi class="quiet">${each.reason}</bdi></div>`)}</td>
    <td>${listed.review.map(({ reason }) => badge(reasonNames[reason], 'warn'))}</td></tr>`;
}

function outcomeNote({ outcome, place, student }: Confirmation): Content {
  if (outcome === undefined) return false;
  if (outcome === 'nobody-ticked')
    return html`<p class="note bad" role="alert"><b>Not saved.</b> Tick at least one student.</p>`;
  const { changed, conflicts } = outcome;
  return html`${lastDecisionNote(changed, place, student)}<div class="note bad" role="alert">
    <b>Not saved for ${plural(conflicts.length, 'student')}.</b>${conflictList(place, conflicts)}
    The table now shows their present marks. If your decision still holds, tick them again.</div>`;
}
