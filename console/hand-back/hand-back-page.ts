import type { MarkedRun } from '../../client/index.ts';
import { plural } from '../../engine/wording.ts';
import { type Content, type Html, html } from '../../views/html/html.ts';
import { classWarnings } from '../../views/html/marks/class/class-warnings.ts';
import { mostlyZeros } from '../../views/marks/mostly-zeros.ts';
import { address } from '../addresses.ts';
import { remediesFor, reviewCall } from '../class/class-links.ts';
import { outOfDateCheck } from '../class/out-of-date.ts';
import { noticeList } from '../frame/parts.ts';
import { gradebookForm } from './gradebook-form.ts';
import { importForm } from './import-form.ts';

export function handBackPage(marked: MarkedRun): Html {
  const { run } = marked;
  return html`${stillToDo(marked)}<div class="columns hand-back">
    <div>${gradebookForm(run)}${feedbackForm(marked)}</div><div>${importForm(run)}${records(run)}</div></div>`;
}

function stillToDo(marked: MarkedRun): Content {
  const { run, students } = marked;
  const notes = [noticeList(mostlyZeros(marked)), classWarnings(marked, remediesFor(run)), reviewCall(run, students)];
  const check = { run, withOverrides: true };
  if (notes.flat().some(Boolean)) return [outOfDateCheck(check), notes];
  const ready = html`<p class="note good"><b>Ready to hand back.</b> Everyone has a mark, and nobody needs review.</p>`;
  return outOfDateCheck(check, ready);
}

function feedbackForm({ run, students }: MarkedRun): Html {
  return html`<section><h2>Feedback pages</h2>
    <p class="quiet">A zip of ${plural(students.length, 'page')}, one for each student. If the work came from Canvas or
    Moodle, the pages are named so that its re-upload gives each to its student.</p>
    <form action="/hand-back/feedback"><input type="hidden" name="run" value="${run}">
    <label class="choice"><input type="checkbox" name="hideCases"> Hide cases, so that they can be used again</label>
    <label class="choice"><input type="checkbox" name="hideFixes"> Hide fixes, if students may hand in again</label>
    <p class="actions"><button class="primary">Download the feedback pages</button></p></form></section>`;
}

function records(run: string): Html {
  const link = (format: string, name: string): Html =>
    html`<a class="button" href="${address(`/hand-back/marks.${format}`, { run })}" download>${name}</a>`;
  return html`<section><h2>For your records</h2>
    <p class="quiet">These hold the whole class, so they are not for students. The class page opens in any browser,
    without the console.</p>
    <p class="actions">${link('csv', 'Marks as CSV')}${link('json', 'Marks as JSON')}${link('html', 'Class page')}</p></section>`;
}
