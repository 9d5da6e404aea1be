// The browser holds the gradebook, and sends it again with each change to the form.

import {
  type AssignmentChoices,
  assignmentsIn,
  filledGradebook,
} from '../../client/class/hand-back/uploaded-gradebook.ts';
import type { MarkedRun } from '../../client/index.ts';
import { type Content, type Html, html } from '../../views/html/html.ts';
import { address } from '../addresses.ts';
import { option } from '../frame/fields.ts';
import { checkedFile, type Form, faultOf, type Outcome, pointsIn, textIn, tryToMake } from './checked-file.ts';
import { checksOnChange, outcomePlace, pointsField } from './form-parts.ts';

interface CheckedGradebook {
  /** Absent until the file has been read. */
  readonly choices?: AssignmentChoices;
  readonly assignment?: string;
  readonly outcome: Outcome;
}

export function gradebookForm(run: string): Html {
  return html`<section><h2>Fill in a gradebook</h2>
    <p class="quiet">Export the gradebook from Canvas, or the assignment’s grading worksheet from Moodle.
    You get back a file to import there. The console keeps no copy.</p>
    <form method="post" enctype="multipart/form-data" action="${address('/hand-back/gradebook', { run })}"
    hx-post="${address('/hand-back/check-gradebook', { run })}" hx-encoding="multipart/form-data" ${checksOnChange}>
    <label class="field"><span>Gradebook</span><input type="file" name="gradebook" accept=".csv,.tsv,.txt">
    <small>Choose the CSV file, or drop it in the box.</small></label>
    ${pointsField('Needed only if the file does not say what the assignment is out of.')}
    ${outcomePlace}</form></section>`;
}

export async function checkGradebook(form: Form, marked: MarkedRun): Promise<CheckedGradebook> {
  const file = form.gradebook;
  if (!(file instanceof File) || file.name === '') return { outcome: { toDo: 'Choose a gradebook.' } };
  const gradebook = { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
  let choices: AssignmentChoices;
  try {
    choices = assignmentsIn(gradebook);
  } catch (error) {
    return { outcome: faultOf(error) };
  }

  // What was chosen for an earlier file holds only if this one has that very column.
  const assignment = choices.titles.find((title) => title === textIn(form, 'assignment'));
  if (choices.system === 'canvas' && assignment === undefined) {
    const hasNone = choices.titles.length === 0;
    const toDo = hasNone ? `${file.name} has no assignment’s column.` : 'Choose the column that the marks go in.';
    return { choices, outcome: { toDo } };
  }
  const outcome = tryToMake((reporting) =>
    filledGradebook(gradebook, marked, { ...reporting, assignment, points: pointsIn(form) }),
  );
  return { choices, assignment, outcome };
}

export function gradebookOutcome({ choices, assignment, outcome }: CheckedGradebook): Content {
  return [choices && columnField(choices, assignment), checkedFile(outcome, 'Download the filled gradebook')];
}

function columnField({ system, titles }: AssignmentChoices, chosen: string | undefined): Content {
  if (titles.length === 0) return false;
  const options = titles.map((title) => option(title, title, chosen));
  const unchosen = system === 'canvas' ? 'Choose a column…' : 'The worksheet’s column of grades';
  return html`<div class="field"><span><label for="assignment-column">Assignment’s column</label></span>
    <select id="assignment-column" name="assignment"><option value="">${unchosen}</option>${options}</select></div>`;
}
