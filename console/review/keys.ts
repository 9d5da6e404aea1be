// A key belongs to the element whose `data-key` names it. browser/keys.browser.ts does the rest.
import { type Html, html } from '../../views/html/html.ts';

const meanings = {
  j: 'Next student',
  k: 'Previous student',
  a: 'Adjust the mark',
  w: 'Waive a rule, or lateness',
  m: 'Set the mark',
  d: 'Give the student their own deadline',
  x: 'Withdraw the student’s overrides',
  c: 'Looks right: take the student off the list, and go to the next',
  u: 'Undo your last decision',
  s: 'Go to the source, where the arrow keys scroll',
  l: 'Back to the list',
  Enter: 'Save',
  Escape: 'Leave a field or the source. What you typed is kept',
  '?': 'Show these keys',
};

export type Key = keyof typeof meanings;

/** The attributes of the control that the key works. */
export const onKey = (key: Key): Html => html`data-key="${key}" aria-keyshortcuts="${key}"`;

/** A screen reader has `aria-keyshortcuts` instead. */
export const keyCap = (key: Key): Html => html`<kbd aria-hidden="true">${key}</kbd>`;

const rows = Object.entries(meanings).map(([key, meaning]) => html`<dt><kbd>${key}</kbd></dt><dd>${meaning}</dd>`);

export const keyHelp: Html = html`<button type="button" class="for-keyboards" data-shows-keys ${onKey('?')}>Keys ${keyCap('?')}</button>
  <dialog id="keys" aria-labelledby="keys-title"><h2 id="keys-title">Keys</h2><dl>${rows}</dl>
  <form method="dialog"><button>Close ${keyCap('Escape')}</button></form></dialog>`;
