import type { Course } from '../../../assignment/course.ts';
import type { CasesAudit } from '../../../client/assignments/work-on-cases.ts';
import type { AuditedFolder } from '../../../client/cases/audit.ts';
import { allOf, plural } from '../../../engine/wording.ts';
import { type Content, type Html, html } from '../../../views/html/html.ts';
import { mistakeNames } from '../../../views/html/marks/mistake-names.ts';
import { addressOf } from '../../addresses.ts';
import type { Page } from '../../frame/page.ts';
import { faultNote, noticeList } from '../../frame/parts.ts';
import { jobCard } from '../../jobs/job-card.ts';
import type { Job } from '../../jobs/jobs.ts';
import { assignmentPage, doneNote, type OpenAssignment } from '../assignment-page.ts';
import { auditFacts, auditFindings, costSection } from './audit-part.ts';
import { solutionPart } from './solution-part.ts';

/** Each job is either running, or was about the files as they are now. */
export interface CasesState {
  readonly course: Course;
  readonly names: readonly string[];
  readonly job?: Job<'cases'>;
  readonly solution?: Job<'solution'>;
  readonly note?: Content;
  /** As it was typed, where it was refused. */
  readonly seed?: string;
}

export function casesPage(assignment: OpenAssignment, state: CasesState): Page {
  return assignmentPage(assignment, 'Cases', [state.note, casesBody(assignment, state)]);
}

function casesBody(assignment: OpenAssignment, state: CasesState): Content {
  const { course, names, job, solution, seed } = state;
  if (job?.state === 'running') return jobCard(job);
  const failure = job?.state === 'failed' && faultNote(`${job.title} failed.\n${assignment.shorten(job.error ?? '')}`);
  if (names.length === 0) {
    return html`${failure}<section class="empty"><h2>No cases yet</h2>
      <p>Every program is run on every case. They are written for your rules, so that each known mistake loses marks, and then audited.</p>
      ${writeForm(assignment, 'Write the cases', true, seed)}</section>`;
  }

  const audit = job?.result?.audit;
  const audited = audit && 'audited' in audit ? audit.audited : undefined;
  const doNotFit = audit !== undefined && (!audited || audited.found.unfair.length > 0);
  const rewrite = html`<section><h2>Write new cases</h2>
    <p class="quiet">The ${plural(names.length, 'case')} here will be set aside, and can be downloaded under Files.
    A class that was marked keeps its marks until you mark it again.</p>${writeForm(assignment, 'Write new cases', doNotFit, seed)}</section>`;
  const linkTo = (name: string): Html =>
    html`<a href="${assignment.at('case', { case: name })}"><bdi>${name}</bdi></a>`;
  const list = html`<section><div class="heading"><h2>The cases</h2><a href="${assignment.at('zip')}" download>Download as a zip</a></div>
    <ul class="case-list">${names.map((name) => html`<li>${linkTo(name)}</li>`)}</ul></section>`;
  const notices = job?.notices.map((notice) => ({ ...notice, message: assignment.shorten(notice.message) })) ?? [];

  return html`${failure}${job?.result && whatWasDone(assignment, job.result)}
    ${audit ? verdict(assignment, audit) : auditForm(assignment, job === undefined && seed === undefined)}
    ${doNotFit && rewrite}${audited && [auditFacts(audited), auditFindings(audited.found, linkTo)]}
    ${notices.length > 0 && html`<details class="log"><summary>${plural(notices.length, 'note')} on the files</summary>${noticeList(notices)}</details>`}
    <div class="columns">${audited && costSection(audited.found)}
    <div>${audited && solutionPart(assignment, course, solution)}${list}${!doNotFit && rewrite}</div></div>`;
}

function writeForm({ at }: OpenAssignment, words: string, isNext: boolean, seed: string | undefined): Html {
  return html`<form class="write-cases" method="post" action="${at('cases')}"><input type="hidden" name="step" value="write">
    <label class="field"><span>Seed (optional)</span><input name="seed" value="${seed}" inputmode="numeric" placeholder="A random one" autocomplete="off"></label>
    <button class="${isNext && 'primary'}">${words}</button></form>
    <p class="quiet">The same seed gives the same cases, so keep it from students.</p>`;
}

/** An audit changes nothing, so the page starts it by itself, unless the last one was stopped. */
function auditForm({ at }: OpenAssignment, startsItself: boolean): Html {
  return html`<section><h2>Not audited yet</h2><p>The audit says whether these cases fit the settings as they are now, and what they would miss.</p>
    <form method="post" action="${at('cases')}" ${startsItself && html`hx-post="${at('cases')}" hx-trigger="load"`}>
    <input type="hidden" name="step" value="audit"><button class="primary">Audit the cases</button></form></section>`;
}

function whatWasDone({ at }: OpenAssignment, { written, added }: NonNullable<Job<'cases'>['result']>): Content {
  if (added)
    return doneNote(
      added.length > 0 ? `Added ${plural(added.length, 'case')}.` : 'No case was found that would add anything.',
    );
  if (!written) return false;
  const old = written.hasSetAside ? ' The old ones were set aside.' : '';
  const dictionary =
    written.keptDictionary !== undefined &&
    html`<p class="note">They go by the <code>${written.keptDictionary}</code> that was already here.
    If the console wrote it for earlier rules, it may lack words that test the new ones.
    To have another written, <a href="${at('files')}">set it aside under Files</a>, and write the cases again.</p>`;
  return [doneNote(`Wrote ${plural(written.cases, 'case')}, with the seed ${written.seed}.${old}`), dictionary];
}

function verdictCard(tone: string, title: string, detail: Content, actions?: Content): Html {
  return html`<section class="verdict ${tone}"><h2>${title}</h2>${detail}${actions && html`<div class="actions">${actions}</div>`}</section>`;
}

function verdict(assignment: OpenAssignment, audit: CasesAudit): Html {
  const doNotFit = 'These cases do not fit the settings';
  const settings = html`<a href="${addressOf.assignment(assignment.path)}">change the settings</a>`;
  if ('refusal' in audit) {
    const why = assignment.shorten(audit.refusal).replaceAll('\nerror: ', '\n');
    return verdictCard(
      'bad',
      doNotFit,
      html`<p>No class can be marked with them. Write new cases, ${settings}, or
      <a href="${assignment.at('files')}">upload a file that is missing</a>.</p><pre tabindex="0">${why}</pre>`,
    );
  }
  if (audit.audited.found.unfair.length > 0) {
    const detail = html`<p>Some break what the settings promise students, so a right program could lose marks. Write new cases, or ${settings}.</p>`;
    return verdictCard('bad', doNotFit, detail);
  }
  return verdictOnFittingCases(assignment, audit.audited);
}

function verdictOnFittingCases({ at, path }: OpenAssignment, { found, canFix }: AuditedFolder): Html {
  const add = (step: string, words: string, kind?: string): Content =>
    canFix &&
    html`<form method="post" action="${at('cases')}"><button class="${kind}" name="step" value="${step}">${words}</button></form>`;
  const addUntried = found.untested.length > 0 && add('thorough', 'Add cases for what is never tried');
  if (found.missed.length > 0) {
    const detail = html`<p>They fit the settings, but ${plural(found.missed.length, 'kind')} of mistake can get full marks.</p>`;
    return verdictCard('warn', 'These cases miss some mistakes', detail, [
      add('fix', 'Add the missing cases', 'primary'),
      addUntried,
    ]);
  }
  const mark = html`<a class="button primary" href="${addressOf.newRun(path)}">Mark a class with them</a>`;
  const free = new Set(found.costs.filter(({ most }) => most === 0).map(({ id }) => `“${mistakeNames[id]}”`));
  const detail =
    free.size === 0
      ? html`<p>Every known mistake loses marks.</p>`
      : html`<p>They expose every known mistake, but under your weights these can cost nothing: ${allOf([...free])}.</p>`;
  return verdictCard(free.size === 0 ? 'good' : 'warn', 'These cases fit the settings', detail, [mark, addUntried]);
}
