import { TICKED } from '../../../assignment/form/field-kinds.ts';
import type { DraftField } from '../../../client/assignments/edit-settings.ts';
import { type Content, type Html, html } from '../../../views/html/html.ts';
import { option } from '../../frame/fields.ts';
import { type FieldState, SHOWN } from './form-state.ts';
import type { FieldWording } from './wording.ts';

export interface ShownField extends Omit<DraftField, 'applies'>, FieldState, FieldWording {
  readonly id: string;
  /** Absent unless the person has changed it. */
  readonly typed?: string;
  readonly remark: Content;
}

export function drawField(field: ShownField): Html {
  const { id, name, kind, text, typed, applies, help, remark, fault, onlyAsTextOf } = field;
  const shown =
    typed === undefined &&
    !onlyAsTextOf &&
    html`<input type="hidden" name="${SHOWN}${name}" value="${text}" data-shown>`;
  return html`<div class="field setting setting-${kind}" data-field="${name}" ${!applies && 'hidden'}>${controls(field)}${shown}
    <div id="${id}-notes">${help && html`<small>${help}</small>`}${remark}<small class="field-fault">${fault}</small></div></div>`;
}

/** A line end straight after the tag is not part of the text, so one that is must follow another. */
export const textArea = (attributes: Html, text: string, marks: 'spaces' | 'line-numbers'): Html =>
  html`<div class="mirrored ${marks}"><div aria-hidden="true"></div>
    <textarea ${attributes} rows="1" spellcheck="false" autocapitalize="off">${`\n${text}`}</textarea></div>`;

function controls(field: ShownField): Html {
  const { id, name, kind, label, blank, choices, fault, onlyAsTextOf } = field;
  const text = field.typed ?? field.text;
  const shared = html`name="${name}" aria-describedby="${id}-notes" aria-invalid="${String(fault !== '')}" ${onlyAsTextOf && 'disabled'}`;
  const own = html`id="${id}" ${shared}`;
  const title = html`<label for="${id}">${label}</label>`;

  if (kind === 'tick' || kind === 'rules') {
    const boxes = Object.entries(choices ?? { [TICKED]: label }).map(
      ([value, words]) => html`<label class="choice"><input type="checkbox" ${shared} value="${value}"
        ${text.split(' ').includes(value) && 'checked'}> ${words}</label>`,
    );
    // A browser sends nothing for a box that is not ticked.
    const blankPart = !onlyAsTextOf && html`<input type="hidden" name="${name}" value="">`;
    return html`${choices ? html`<fieldset><legend>${label}</legend>${boxes}</fieldset>` : boxes}${blankPart}`;
  }
  if (choices) {
    const options = Object.entries(choices).map(([value, words]) => option(value, words, text));
    return html`${title}<select ${own}>${options}</select>`;
  }
  if (kind === 'lines') return html`${title}${textArea(own, text, 'spaces')}`;
  if (kind === 'time') {
    const [, time, offset] = /^(\d+-\d\d-\d\dT\S*)? ?(.*)$/s.exec(text) ?? [];
    return html`<div class="time-and-offset">${title}<input type="datetime-local" step="1" ${own} value="${time}">
      <label for="${id}-offset">Offset from UTC</label><input id="${id}-offset" ${shared} value="${offset}" placeholder="-05:00"></div>`;
  }
  return html`${title}<input ${own} value="${text}" placeholder="${blank}" spellcheck="false" autocapitalize="off"
    ${kind === 'number' && html`inputmode="decimal"`}>`;
}
