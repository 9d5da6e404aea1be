import type { Context } from 'hono';
import type { ListedStudent } from '../../client/index.ts';
import { plural } from '../../engine/wording.ts';
import { badge, figure, markFigure } from '../../views/html/figures.ts';
import { type Content, type Html, html } from '../../views/html/html.ts';
import { withCode } from '../../views/html/with-code.ts';
import { addressOf } from '../addresses.ts';
import { showClassTab } from '../class/class-tab.ts';
import { reasonNames } from '../class/reason-names.ts';
import { navigationLink } from '../frame/page.ts';
import { pageAskedFor } from '../frame/paging.ts';
import { emptyState } from '../frame/parts.ts';
import type { Services } from '../services.ts';
import { lastDecision, lastDecisionNote } from './history/last-decision.ts';
import { keyCap, keyHelp, onKey } from './keys.ts';
import { isOnList, listAt, type Place, placeIn, studentAt } from './place.ts';

export function showReviewList(context: Context, services: Services): Promise<Response> {
  const { client } = services;
  const place: Place = { ...placeIn(context), from: 'review' };
  return showClassTab(context, services, 'Review', async (run, reporting) => {
    const [students, last] = await Promise.all([
      client.students(run, reporting),
      lastDecision(client, place, reporting),
    ]);
    return [lastDecisionNote(last, place), unmarkedWarning(place, students), reviewList(context, place, students)];
  });
}

/** They are on no review list, so an empty list must not suggest that the class is done. */
function unmarkedWarning({ run }: Place, students: readonly ListedStudent[]): Content {
  const unmarked = students.filter(({ mark }) => mark === null).length;
  if (unmarked === 0) return false;
  return html`<p class="note bad"><b>${plural(unmarked, 'student')} could not be marked,</b> through no fault of theirs.
    <a href="${addressOf.markAgain(run)}">Mark the class again</a>.</p>`;
}

function reviewList(context: Context, place: Place, students: readonly ListedStudent[]): Html {
  const wholeList = { ...place, only: undefined };
  const waiting = students.filter((student) => isOnList(wholeList, student));
  if (waiting.length === 0) {
    const advice = html`No student is waiting for a person. You can <a href="${addressOf.handBack(place.run)}">hand the marks back</a>,
      or <a href="${addressOf.students(place.run)}">look through the whole class</a>.`;
    return emptyState('Nobody left to review', advice);
  }

  const listed = waiting.filter((student) => isOnList(place, student));
  const [first] = listed;
  if (!first) {
    const advice = html`<a href="${listAt(wholeList)}" ${onKey('l')}>See the ${plural(waiting.length, 'student')} with other reasons</a>.`;
    return emptyState('Nobody left with this reason', advice);
  }

  const { rows, pager } = pageAskedFor(context, listed);
  return html`<section class="review-list"><div class="heading"><h2>${plural(listed.length, 'student')} left to review</h2>
    <div class="actions">${keyHelp}
    <a class="button primary" href="${studentAt(place, first.student)}" ${onKey('j')}>Start reviewing ${keyCap('j')}</a></div></div>
    ${reasonFilter(place, waiting)}<div class="lines">${rows.map((student) => studentLine(place, student))}</div>${pager}</section>`;
}

function reasonFilter(place: Place, waiting: readonly ListedStudent[]): Html {
  const choices = [[undefined, 'All'] as const, ...Object.entries(reasonNames)].map(([only, name]) => {
    const narrowed = { ...place, only };
    const count = waiting.filter((student) => isOnList(narrowed, student)).length;
    return count > 0 && navigationLink(`${name} (${figure(count)})`, listAt(narrowed), only === place.only);
  });
  return html`<nav class="filters reasons" aria-label="Reasons">${choices}</nav>`;
}

function studentLine(place: Place, { student, review, why, mark }: ListedStudent): Html {
  const reasons = review.map(
    ({ reason, message }) => html`<div>${badge(reasonNames[reason], 'warn')} ${withCode(message)}</div>`,
  );
  return html`<div class="line student"><a href="${studentAt(place, student)}"><bdi>${student}</bdi></a>
    <div>${reasons}<div class="quiet">${why}</div></div><span class="number">${markFigure(mark)}</span></div>`;
}
