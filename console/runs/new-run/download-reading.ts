// How a download was read, as the page shows it before anything is marked.
import type { DownloadPreview, Notice, PreviewedStudent } from '../../../client/index.ts';
import { allOf, plural } from '../../../engine/wording.ts';
import type { Lms } from '../../../marking/marks/lms.ts';
import { badge, type Fact, factRow, figure, type Tone } from '../../../views/html/figures.ts';
import { type Content, type Html, html } from '../../../views/html/html.ts';
import { someNames } from '../../../views/some-names.ts';
import { faultNote, table } from '../../frame/parts.ts';
import { someNotices } from '../../frame/some-notices.ts';
import { anotherAssignmentNote, overrideChangesNote } from '../assignment-warnings.ts';
import { type Choices, examChangesNote } from '../forms.ts';
import { mergeNote, startButton } from './start-button.ts';

const layouts: Record<Lms['system'], string> = {
  canvas: 'a Canvas download',
  moodle: 'a Moodle download',
  blackboard: 'a Blackboard download',
  gradescope: 'a Gradescope export',
  brightspace: 'a Brightspace download',
  autolab: 'an Autolab download',
  submitty: 'a Submitty download',
  pattern: 'named by your pattern',
  folders: 'a folder or a file for each student',
};

const changes: Record<PreviewedStudent['change'], [name: string, tone: Tone]> = {
  new: ['New', 'good'],
  changed: ['Changed', 'warn'],
  unchanged: ['Unchanged', 'plain'],
  ignored: ['Not taken', 'bad'],
};

const MOST_LISTED = 5000;

export function downloadReading(preview: DownloadPreview, notices: readonly Notice[], choices: Choices): Content {
  const { run, students, enrolled, absent, remote, whyNotRunnable } = preview;
  const merges = enrolled > 0;
  const isOneFile = choices.kind === 'one-file';
  const ofTheRun = `It has ${plural(enrolled, 'student')}.${absent > 0 ? ` This upload lacks ${figure(absent)} of them, who are kept.` : ''}`;
  // On this machine, a run's stored results may all still hold, so that nothing need be run.
  const cannotStart = whyNotRunnable !== undefined && (remote || !merges);
  const label = isOneFile ? `Mark the file as ${students[0]?.student}'s` : `Mark ${plural(students.length, 'student')}`;
  const where = `${merges ? 'Into the existing run' : 'As the new run'} ${run}, on ${remote ? 'the stack' : 'this machine'}.`;
  return [
    merges && anotherAssignmentNote(choices.assignment, preview.doubts),
    !isOneFile && factRow(factsOf(preview)),
    merges && [
      isOneFile ? replacingNote(preview) : mergeNote(run, ofTheRun),
      examChangesNote(preview.examChanges),
      overrideChangesNote(preview.overrideChanges),
      keptOverridesNote(preview),
    ],
    whyNotRunnable !== undefined && faultNote(whyNotRunnable),
    someNotices(notices),
    !cannotStart && startButton(label, where, remote ? { ...choices, remote: 'on' } : choices),
    html`<section><h2>How it was read</h2>${!isOneFile && layoutLine(preview)}${studentTable(preview)}</section>`,
  ];
}

function replacingNote({ students: [only] }: DownloadPreview): Content {
  if (!only) return undefined;
  const who = html`<bdi>${only.student}</bdi>`;
  if (only.change === 'new') return html`<p class="note warn"><b>This adds ${who} as a new student.</b></p>`;
  if (only.change === 'changed') return html`<p class="note warn"><b>This replaces the program of ${who}.</b></p>`;
  return html`<p class="note">The program of ${who} stays as it is.</p>`;
}

/** A mark that was set for the old program would hide what the new one earns. */
function keptOverridesNote({ students }: DownloadPreview): Content {
  const items = students
    .filter(({ change, overrides }) => change === 'changed' && overrides !== undefined)
    .map(({ student, overrides }) => html`<li><bdi>${student}</bdi>: <bdi>${overrides}</bdi></li>`);
  if (items.length === 0) return false;
  return html`<div class="note warn"><b>These overrides will apply to the new work too.</b><ul>${items}</ul></div>`;
}

function factsOf({ students, enrolled }: DownloadPreview): Fact[] {
  const fact = (label: string, holds: (student: PreviewedStudent) => boolean): Fact => ({
    label,
    value: figure(students.filter(holds).length),
  });
  const facts = [
    fact('Students', () => true),
    fact('No program', ({ program }) => program === undefined),
    fact('Late', ({ late }) => late),
  ];
  if (enrolled === 0) return facts;
  return [
    ...facts,
    fact('New', ({ change }) => change === 'new'),
    fact('Changed', ({ change }) => change === 'changed'),
  ];
}

function layoutLine({ students, tally }: DownloadPreview): Html {
  const systems = [...new Set(students.map(({ lms }) => layouts[lms.system]))];
  return html`<p>Read as <b>${allOf(systems)}</b>. ${tally} Check the number of students against your class list.</p>`;
}

function studentTable({ students, enrolled, wantedFile }: DownloadPreview): Html {
  const hasIds = students.some(({ student, lms }) => lms.id !== student);
  const needsALook = ({ program, change }: PreviewedStudent): number =>
    Number(program === undefined || change === 'ignored');
  const listed = students.toSorted((a, b) => needsALook(b) - needsALook(a)).slice(0, MOST_LISTED);
  const titles = ['Student', enrolled > 0 && 'In the run', hasIds && 'Id', 'Program', 'Other files'];

  function row(student: PreviewedStudent): Html {
    const { lms, late, submittedAt, change } = student;
    return html`<tr><th scope="row"><bdi>${student.student}</bdi> ${late && badge('Late', 'warn')}
      ${submittedAt !== undefined && html`<div class="quiet">${submittedAt.replace('T', ' ')}</div>`}</th>
      ${enrolled > 0 && html`<td>${badge(...changes[change])}</td>`}
      ${hasIds && html`<td><bdi>${lms.id}</bdi></td>`}<td>${programCell(student, wantedFile)}</td><td>${otherFilesCell(student)}</td></tr>`;
  }

  const cut =
    students.length > listed.length &&
    html`<p class="quiet">And ${plural(students.length - listed.length, 'other')}.</p>`;
  const header = titles.map((title) => title && html`<th scope="col">${title}</th>`);
  return html`${table('The students in the upload', header, listed.map(row))}${cut}`;
}

function programCell({ program, message }: PreviewedStudent, wantedFile: string): Html {
  if (program === undefined) return html`${badge('No program', 'bad')}<div class="quiet">${message}</div>`;
  const isMisnamed = program.split('/').at(-1) !== wantedFile;
  return html`<code><bdi>${program}</bdi></code>${isMisnamed && html`<div class="quiet">Not called ${wantedFile}.</div>`}`;
}

function otherFilesCell({ otherFiles, otherAttempts }: PreviewedStudent): Html {
  const attempts =
    otherAttempts.length > 0 &&
    html`<details><summary>${plural(otherAttempts.length, 'file')} from other attempts</summary>${someNames(otherAttempts)}</details>`;
  return html`<span class="quiet">${someNames(otherFiles)}</span>${attempts}`;
}
