import type { ListedAssignment } from '../../../client/assignments/list-assignments.ts';
import type { MarkedAgain } from '../../../client/index.ts';
import { plural } from '../../../engine/wording.ts';
import { markFigure } from '../../../views/html/figures.ts';
import { type Content, type Html, html } from '../../../views/html/html.ts';
import { address, addressOf } from '../../addresses.ts';
import { linkToStudent } from '../../class/class-links.ts';
import { hiddenFields } from '../../frame/fields.ts';
import type { Page } from '../../frame/page.ts';
import { faultNote, heading, table } from '../../frame/parts.ts';
import { someNotices } from '../../frame/some-notices.ts';
import { jobCard, pageOfJob } from '../../jobs/job-card.ts';
import type { Job } from '../../jobs/jobs.ts';
import { anotherAssignmentNote, overrideChangesNote } from '../assignment-warnings.ts';
import { assignmentField, type Choices, examChangesNote, runningFields } from '../forms.ts';
import { downloadDropZone } from '../new-run/upload-parts.ts';

export interface MarkAgainForm {
  readonly run: string;
  readonly choices: Choices;
  readonly assignments: readonly ListedAssignment[];
  /** Why an assignment is preselected, or none is. */
  readonly reason: string;
  readonly isMarkedByStack: boolean;
  readonly otherJob?: Job;
  readonly fault?: Content;
}

function pageOf(title: string, run: string, body: Content): Page {
  const back = html`<a class="button" href="${addressOf.run(run)}">Back to the run</a>`;
  return { title, section: 'Runs', width: 'narrow', body: [heading(title, back), body] };
}

function busyNote(job: Job | undefined): Content {
  return (
    job && html`<p class="note warn"><a href="${pageOfJob(job)}">${job.title}</a> is under way, and must end first.</p>`
  );
}

export function markAgainPage({
  run,
  choices,
  assignments,
  reason,
  isMarkedByStack,
  otherJob,
  fault,
}: MarkAgainForm): Page {
  const ofTheStack = html`<p class="note">The stack marks this run, and gets these cases in place of its own. What would change is worked out on this machine.</p>`;
  const form = html`<section><h2>The stored programs, by the assignment as it is now</h2>
    <p>For new weights, a corrected case or a changed overrides.csv, and to finish a marking that was stopped.
    Only what must be run is run, and decisions are kept.</p>
    <form method="post" action="${addressOf.markAgain(run)}">${fault}
    ${assignmentField(assignments, choices, reason)}${isMarkedByStack ? ofTheStack : runningFields(choices)}
    <p class="actions"><button class="primary">Show what would change</button>
    <button name="apply" value="yes">Mark again now</button></p></form></section>`;
  const drop = downloadDropZone({ run }, "Or drop a further download, or one student's file");
  return pageOf(`Mark ${run} again`, run, [busyNote(otherJob), form, drop]);
}

export function regradePage(run: string, otherJob: Job | undefined): Page {
  const form = html`<section><h2>The stored pairs</h2>
    <p>Grades every stored pair again, as after an outage, an upgrade or a stop.
    If an upload was stopped before all its files were stored, drop it again below.</p>
    <form method="post" action="${address('/regrade', { run })}"><button class="primary">Grade again</button></form></section>`;
  const drop = downloadDropZone({ run, kind: 'pairs' }, 'Or drop more pairs, or corrected ones');
  return pageOf(`Grade ${run} again`, run, [busyNote(otherJob), form, drop]);
}

const OUTDATED =
  'Nothing was applied, because the assignment was edited after the changes were shown. Look at them again.';

/** A dry run or a marking: its progress, and then its changes. */
export function outcomePage(job: Job<'markAgain'>, choices: Choices, wasOutdated: boolean): Page {
  const { run, options, fingerprint, doubts } = job.input;
  const warning = options.dryRun && anotherAssignmentNote(choices.assignment, doubts);
  const refusal = wasOutdated && faultNote(OUTDATED);
  const title = `Mark ${run} again`;
  const back = html`<a class="button" href="${address('/mark-again', choices)}">Change the choices</a>`;
  if (job.state !== 'done' || !job.result)
    return pageOf(title, run, [refusal, warning, jobCard(job), job.state !== 'running' && back]);

  const { changes, examChanges, overrideChanges, students } = job.result;
  const changed = changes.filter(({ from, to }) => from !== to);
  const held = changes.filter(({ from, to }) => from === to);
  const apply = html`<form class="actions" method="post" action="${addressOf.markAgain(run)}">${hiddenFields({ ...choices, shown: fingerprint })}
    <button class="${doubts.length === 0 && 'primary'}" name="apply" value="yes">${doubts.length === 0 ? 'Apply' : 'Apply anyway'}</button>${back}<span class="quiet">Nothing is stored yet.</span></form>`;
  const onward = html`<p class="actions"><a class="button primary" href="${job.next}">Continue</a></p>`;
  const outcome = html`<section><h2>${plural(changed.length, 'mark')} ${options.dryRun ? 'would change' : 'changed'}, of ${plural(students, 'student')}</h2>
    <p>By the assignment <b><bdi>${choices.assignment}</bdi></b>.</p>${options.dryRun && [examChangesNote(examChanges), overrideChangesNote(overrideChanges)]}
    ${options.dryRun ? apply : onward}${changed.length > 0 && changesTable(run, changed)}</section>
    ${held.length > 0 && heldMarks(run, held)}`;
  return pageOf(title, run, [refusal, warning, outcome, someNotices(job.notices)]);
}

function changesTable(run: string, changes: MarkedAgain['changes']): Html {
  const rows = changes.map(
    ({ student, from, to }) => html`<tr>${studentCell(run, student)}<td>${from}</td><td><b>${to}</b></td></tr>`,
  );
  return table('Marks that change', titlesOf('Student', 'Before', 'After'), rows);
}

function heldMarks(run: string, held: MarkedAgain['changes']): Html {
  const rows = held.map(
    ({ student, to, earnedBefore, earned }) => html`<tr>${studentCell(run, student)}<td><b>${to}</b></td>
      <td>${markFigure(earnedBefore)}</td><td>${markFigure(earned)}</td></tr>`,
  );
  return html`<section><h2>${plural(held.length, 'other mark')} ${held.length === 1 ? 'stays' : 'stay'} the same</h2>
    <p>What the program earns is different, but an override or a rule holds the mark.</p>
    ${table('Marks that are held', titlesOf('Student', 'Mark', 'Earned before', 'Earned after'), rows)}</section>`;
}

const titlesOf = (...titles: string[]): Content => titles.map((title) => html`<th scope="col">${title}</th>`);

const studentCell = (run: string, student: string): Html => html`<th scope="row">${linkToStudent(run, student)}</th>`;
