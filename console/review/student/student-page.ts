// One student: the source, the evidence and the mark, side by side.
import type { Context } from 'hono';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import type { Client, StudentInDetail } from '../../../client/index.ts';
import { badge, bar, figure, markFigure } from '../../../views/html/figures.ts';
import { type Content, type Html, html } from '../../../views/html/html.ts';
import { standingNotes } from '../../../views/html/marks/standing-notes.ts';
import { studentBadges } from '../../../views/html/marks/student-work.ts';
import { addressOf } from '../../addresses.ts';
import { showPage } from '../../frame/page.ts';
import { listenTo, required } from '../../frame/request.ts';
import { rememberedName } from '../deciding/decider.ts';
import { decisionForm } from '../deciding/decision-form.ts';
import { type Typed, typedIn } from '../deciding/typed.ts';
import { lastDecision, lastDecisionNote } from '../history/last-decision.ts';
import { type Key, keyCap, keyHelp, onKey } from '../keys.ts';
import { listAt, type Neighbours, neighboursOf, type Place, placeIn, studentAt } from '../place.ts';
import { evidence } from './evidence.ts';
import { ownHistory } from './own-history.ts';
import { similarPane, sourcePane } from './source-panes.ts';

/** A decision that was not saved, and why. */
export interface Unsaved {
  readonly typed: Typed;
  readonly status: ContentfulStatusCode;
  /** Shown in the form. */
  readonly why: Content;
  /** The revision that it was typed for, where nobody has yet been told of a later one. */
  readonly revision?: string;
}

export async function showStudent(context: Context, client: Client, unsaved?: Unsaved): Promise<Response> {
  const place = placeIn(context);
  const { reporting } = listenTo(context);
  const [detail, students, last] = await Promise.all([
    client.studentInDetail(place.run, required(context, 'student'), reporting),
    client.students(place.run, reporting),
    lastDecision(client, place, reporting),
  ]);
  const { run, student } = detail;
  const form = decisionForm({
    place,
    detail,
    students,
    revision: unsaved?.revision ?? detail.revision,
    typed: unsaved?.typed ?? typedIn(new URL(context.req.url).searchParams),
    whyUnsaved: unsaved?.why,
    name: rememberedName(context),
  });
  const body = html`${studentHeading(place, detail, neighboursOf(student.student, students, place))}
    ${lastDecisionNote(last, place, student.student)}
    <div class="desk ${!student.program && 'without-source'}">${sourcePane(run, student)}
    <div class="evidence">${evidence(run, student)}</div>${similarPane(place, run, student)}
    <div class="mark-pane">${markCard(detail)}${form}${ownHistory(place, detail)}</div></div>`;
  const title = `${student.student}: ${place.run}`;
  return showPage(context, { title, section: 'Runs', width: 'wide', body }, unsaved?.status);
}

function studentHeading(place: Place, { student }: StudentInDetail, neighbours: Neighbours): Html {
  const { previous, next } = neighbours;
  const isReviewing = place.from === 'review';
  function step(name: string, key: Key, address: string | undefined): Html {
    if (address === undefined) return html`<span class="button" aria-disabled="true">${name} ${keyCap(key)}</span>`;
    return html`<a class="button" href="${address}" ${onKey(key)}>${name} ${keyCap(key)}</a>`;
  }

  return html`<div class="heading student-heading"><div>
    <a class="quiet" href="${listAt(place)}" ${onKey('l')}><bdi>${place.run}</bdi> · ${isReviewing ? 'Review' : 'Students'}</a>
    <div class="actions"><h1><bdi>${student.student}</bdi></h1><span>${studentBadges(student)}</span></div></div>
    <nav class="actions" aria-label="Students"><span class="quiet">${positionText(isReviewing, neighbours)}</span>
    ${step('Previous', 'k', previous && studentAt(place, previous))}
    ${next === undefined ? step('Back to the list', 'j', listAt(place)) : step('Next', 'j', studentAt(place, next))}
    ${keyHelp}</nav></div>`;
}

function positionText(isReviewing: boolean, { position, total }: Neighbours): Content {
  if (position === undefined) return html`${badge('Off the list', 'good')} ${figure(total)} left to review`;
  return `${figure(position)} of ${figure(total)}${isReviewing ? ' to review' : ''}`;
}

function markCard({ run, student }: StudentInDetail): Html {
  const { mark } = student;
  return html`<section class="mark-card"><div class="mark-line"><h2 class="mark">Mark <b>${markFigure(mark)}</b> / 100</h2>
    <a href="${addressOf.feedback(run.run, student.student)}">Feedback page</a></div>${bar(mark ?? 0, 100)}
    ${standingNotes(run, student)}<a class="button to-decision" href="#decision">Decide</a></section>`;
}
