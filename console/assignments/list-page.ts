import { type PresetName, presetNames } from '../../assignment/course.ts';
import { languages } from '../../assignment/languages.ts';
import type { ListedAssignment } from '../../client/assignments/list-assignments.ts';
import { badge, figure } from '../../views/html/figures.ts';
import { type Html, html } from '../../views/html/html.ts';
import { address, addressOf } from '../addresses.ts';
import type { Page } from '../frame/page.ts';
import { emptyState, faultNote, heading, table } from '../frame/parts.ts';
import { dropZone } from '../uploads/drop-zone.ts';
import { nameOf } from './assignment-page.ts';

export const presetWording: Record<PresetName, { readonly name: string; readonly line: string }> = {
  exam: {
    name: 'The exam',
    line: 'A C program judges a list of words on a 4x4 board. Start here for any course of your own.',
  },
  'computer-boggle': {
    name: 'Computer Boggle',
    line: 'Students write Board.java: the board, the shuffle, and both players’ moves.',
  },
  princeton: {
    name: 'Princeton',
    line: 'Students write BoggleSolver.java, which finds and scores every word on a board.',
  },
};

/** What was typed in the form for a new assignment, and why it was refused. */
export interface Attempt {
  readonly name?: string;
  readonly preset?: string;
  readonly fault?: string;
}

export function listPage(root: string, assignments: readonly ListedAssignment[], attempt: Attempt = {}): Page {
  const drop = dropZone({
    title: 'Bring in your own cases',
    advice:
      'Drop a folder or a zip of cases here, with its assignment.yaml if it has one. It becomes a new assignment.',
    action: '/assignments/bring-in',
    method: 'post',
  });
  const body = html`${heading('Assignments')}
    ${assignments.length > 0 ? list(root, assignments) : NONE_YET}
    <div class="columns">${newForm(attempt)}<div>${drop}
    <p class="quiet">Each assignment is a folder in <bdi>${root}</bdi>.</p></div></div>`;
  return { title: 'Assignments', section: 'Assignments', body };
}

const NONE_YET = emptyState(
  'No assignments yet',
  'An assignment holds your rules, and the cases that programs are marked on. Start one from a preset, or bring in your own cases.',
);

function list(root: string, assignments: readonly ListedAssignment[]): Html {
  function row({ path, preset, language, cases, fault }: ListedAssignment): Html {
    const title = html`<th scope="row"><a href="${addressOf.assignment(path)}"><bdi>${nameOf(root, path)}</bdi></a></th>`;
    if (fault !== undefined) {
      return html`<tr>${title}<td colspan="4">${badge('Has a fault', 'bad')} <span class="quiet">${fault.split('\n')[0]}</span></td></tr>`;
    }
    const next =
      cases > 0
        ? html`<a href="${addressOf.newRun(path)}">Mark a class</a>`
        : html`<a href="${address('/assignment/cases', { assignment: path })}">Write the cases</a>`;
    return html`<tr>${title}<td>${presetWording[preset].name}</td><td>${languages[language].name}</td>
      <td class="number">${figure(cases)}</td><td class="number">${next}</td></tr>`;
  }
  const titles = html`<th scope="col">Assignment</th><th scope="col">Preset</th><th scope="col">Language</th>
    <th scope="col" class="number">Cases</th><th scope="col"><span class="unseen">Next step</span></th>`;
  return html`<section>${table('Assignments', titles, assignments.map(row))}</section>`;
}

function nameField({ name, fault }: Attempt): Html {
  return html`${fault && faultNote(fault)}<label class="field"><span>Name</span>
    <input name="name" value="${name}" required maxlength="100" autocomplete="off" ${fault && html`aria-invalid="true" autofocus`}></label>`;
}

function newForm(attempt: Attempt): Html {
  const choices = presetNames.map(
    (preset) => html`<label class="choice explained"><input type="radio" name="preset" value="${preset}"
      ${preset === (attempt.preset ?? 'exam') && 'checked'}>
      <span><b>${presetWording[preset].name}</b> <small>${presetWording[preset].line}</small></span></label>`,
  );
  return html`<section><h2>New assignment</h2><form method="post" action="/assignments/new">
    ${nameField(attempt)}<fieldset><legend>Preset</legend>${choices}</fieldset>
    <button class="primary">Create the assignment</button></form></section>`;
}

/** For cases that were sent under a name which is taken. */
export function renamePage(upload: string, attempt: Attempt): Page {
  const body = html`${heading('Name the assignment')}<section><form method="post" action="/assignments/bring-in">
    <input type="hidden" name="upload" value="${upload}">${nameField(attempt)}
    <p class="actions"><button class="primary">Bring it in</button>
    <button name="discard" value="yes" formnovalidate>Discard the upload</button></p></form></section>`;
  return { title: 'Name the assignment', section: 'Assignments', width: 'narrow', body };
}
