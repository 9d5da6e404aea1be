// An upload's reading holds the button that starts the work. Once a choice changes, that button is for other choices.

const reading = document.getElementById('reading');
const choices = document.getElementById('choices');

/** Whether a choice has changed since the last reading was asked for. */
let isAhead = false;

function markAsOutdated(): void {
  reading?.setAttribute('aria-busy', 'true');
  reading?.querySelector('.start button')?.setAttribute('disabled', '');
}

choices?.addEventListener('input', () => {
  isAhead = true;
  markAsOutdated();
});
choices?.addEventListener('htmx:configRequest', () => {
  isAhead = false;
});
reading?.addEventListener('htmx:afterSwap', () => {
  if (isAhead) markAsOutdated();
  else reading.removeAttribute('aria-busy');
});

export {};
