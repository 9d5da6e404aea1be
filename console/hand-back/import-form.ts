import { type MarkedRun, marksFormatter } from '../../client/index.ts';
import { type Html, html } from '../../views/html/html.ts';
import { type Form, type Outcome, pointsIn, textIn, tryToMake } from './checked-file.ts';
import { checksOnChange, outcomePlace, pointsField } from './form-parts.ts';

export function importForm(run: string): Html {
  return html`<section><h2>Import file, without a gradebook</h2>
    <p class="quiet">This goes by the ids in the students’ download. Filling in a gradebook is safer, since it checks
    each student against the course.</p>
    <form action="/hand-back/import" hx-get="/hand-back/check-import" ${checksOnChange}>
    <input type="hidden" name="run" value="${run}">
    <div class="fields">
    <div class="field"><span><label for="import-system">Learning system</label></span><select id="import-system" name="system">
    <option value="">Choose…</option><option value="canvas">Canvas</option><option value="moodle">Moodle</option></select></div>
    <label class="field"><span>Name in Canvas</span><input name="assignment" placeholder="${run}">
    <small>The assignment’s. Moodle needs none.</small></label>
    ${pointsField('What the assignment is out of, if not 100.')}</div>
    ${outcomePlace}</form></section>`;
}

export function checkImportFile(form: Form, marked: MarkedRun): Outcome {
  const format = form.system;
  if (format !== 'canvas' && format !== 'moodle') return { toDo: 'Choose Canvas or Moodle.' };
  const assignment = format === 'canvas' ? textIn(form, 'assignment') : undefined;
  return tryToMake((reporting) => marksFormatter({ ...reporting, format, assignment, points: pointsIn(form) })(marked));
}
