// Each key works the element whose `data-key` names it.
import { chooseKind } from './decision-form.browser.ts';
import { isLeaving, startLeaving } from './leaving.browser.ts';

/** A button that decides at one stroke wakes only once the page and the keyboard have been still for this long. */
const PAUSE_MS = 600;

const waitingButtons = document.querySelectorAll<HTMLButtonElement>('button[data-waits]');
const help = document.querySelector<HTMLDialogElement>('dialog#keys');
let pause: ReturnType<typeof setTimeout> | undefined;

/** So a doubled key or click cannot decide on the next student, nor can a "c" in words that were meant for a field. */
function waitAgain(): void {
  for (const button of waitingButtons) button.disabled = true;
  clearTimeout(pause);
  pause = setTimeout(() => {
    for (const button of waitingButtons) button.disabled = false;
  }, PAUSE_MS);
}

function work(control: HTMLElement): void {
  if (control instanceof HTMLInputElement) chooseKind(control);
  else if (control.matches('.source-pane')) control.querySelector<HTMLElement>('details[open] pre')?.focus();
  else if (!(control instanceof HTMLAnchorElement) || startLeaving('is-lost')) control.click();
}

function onKey(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || help?.open) return;
  const target = event.target as HTMLElement;
  if (event.key === 'Escape') target.blur();
  if (target.matches('input, textarea, select') || event.key.length > 1) return;

  const control = document.querySelector<HTMLElement>(`[data-key="${CSS.escape(event.key)}"]`);
  if (control && !event.repeat && !isLeaving()) {
    event.preventDefault();
    work(control);
  }
  // Space presses the button that has the focus, which must stay awake for it.
  if (event.key !== ' ') waitAgain();
}

if (document.querySelector('[data-key], [data-waits]')) {
  waitAgain();
  document.addEventListener('keydown', onKey);
  document.querySelector('[data-shows-keys]')?.addEventListener('click', () => help?.showModal());
}
