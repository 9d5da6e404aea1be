import { offsetOfBrowser } from '../../frame/offset.browser.ts';

const form = document.querySelector<HTMLFormElement>('form[data-typed]');
const field = (selector: string): HTMLInputElement | null | undefined =>
  form?.querySelector<HTMLInputElement>(selector);

/** Chooses a kind of decision, and goes to the first thing to fill in for it. */
export function chooseKind(radio: HTMLInputElement): void {
  radio.checked = true;
  const first = field(`[data-kind="${radio.value}"] input:not(:checked)`) ?? field('[name=reason]');
  first?.focus();
  first?.select();
}

// Where the run has no deadline to take the offset from, it follows the day that is picked, until the person types one.
const deadline = field('[name=deadline]');
const offset = field('[name=offset]');
let offered = '';
deadline?.addEventListener('input', () => {
  if (offset?.value !== offered || Number.isNaN(Date.parse(deadline.value))) return;
  offered = offsetOfBrowser(deadline.value);
  offset.value = offered;
});
