import { type Html, html } from '../../views/html/html.ts';

/** A form's attributes. Choosing the same file again, once it is mended, is a `cancel` to the browser. */
export const checksOnChange: Html = html`hx-trigger="change, cancel" hx-target="find .outcome" hx-sync="this:replace"`;

/** Enter presses a form's first button. This one is off, so that Enter only checks what was typed. */
export const outcomePlace: Html = html`<button disabled hidden></button><div class="outcome" aria-live="polite"></div>
  <p class="quiet busy-note">Checking…</p>`;

export const pointsField = (hint: string): Html =>
  html`<label class="field"><span>Points</span><input type="number" name="points" min="0" step="any">
    <small>${hint}</small></label>`;
