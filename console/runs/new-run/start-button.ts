import { type Html, html } from '../../../views/html/html.ts';
import { hiddenFields } from '../../frame/fields.ts';
import type { Choices } from '../forms.ts';

/** It carries the choices that were read, so that what starts is what was shown. */
export function startButton(label: string, where: string, choices: Choices): Html {
  return html`<form class="actions start" method="post" action="/upload/start">${hiddenFields(choices)}
    <button class="primary">${label}</button><span class="quiet">${where}</span></form>`;
}

export function mergeNote(run: string, more: string): Html {
  return html`<p class="note warn"><b>This merges into the existing run <bdi>${run}</bdi>.</b> ${more}
    If this is another exam, give it another run name.</p>`;
}
