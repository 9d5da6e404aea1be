import type { SavedSettings, SettingsFileName } from '../../../client/assignments/settings-files.ts';
import { type Content, html } from '../../../views/html/html.ts';
import { addressOf } from '../../addresses.ts';
import type { Page } from '../../frame/page.ts';
import { assignmentPage, type OpenAssignment } from '../assignment-page.ts';
import { textArea } from './draw-field.ts';

export interface TextForm {
  readonly saved: SavedSettings;
  readonly file: SettingsFileName;
  readonly version: string;
  /** What was typed and could not be saved. */
  readonly typed?: string;
  readonly note?: Content;
  readonly isConflict?: boolean;
}

export function textPage(
  assignment: OpenAssignment,
  { saved, file, version, typed, note, isConflict }: TextForm,
): Page {
  const { at, path } = assignment;
  const other = saved[file === 'assignment.yaml' ? 'marking.json' : 'assignment.yaml'];
  const hasOther = other.bytes !== undefined || other.name === 'assignment.yaml';
  const theirs = html`<section><h2>What the file has now</h2><pre tabindex="0">${['\n', saved[file].text]}</pre></section>`;
  const body = html`${note}${isConflict && theirs}
    <form method="post" action="${at('text', { file })}" autocomplete="off" data-warns ${typed !== undefined && 'data-unsaved'}>
    <input type="hidden" name="version" value="${version}">
    <section><h2><label for="text">${file}</label></h2>
    <p class="quiet">Every setting can be given here, such as <code>limits</code> and the compiler’s <code>flags</code>.
    ${hasOther && html`<a href="${at('text', { file: other.name })}">${other.name}</a> is read too.`}</p>
    ${textArea(html`id="text" name="text"`, typed ?? saved[file].text, 'line-numbers')}</section>
    <div class="actions save-bar"><button class="primary">${isConflict ? 'Save over it' : 'Save'}</button>
    <span class="quiet" role="status" data-unsaved-note></span><a href="${addressOf.assignment(path)}">Edit in the form</a></div></form>`;
  return assignmentPage(assignment, 'Settings', body);
}
