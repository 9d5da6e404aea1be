// The SQL page: running from the keyboard, cancelling, and keeping the query in the address.
import { address } from '../../addresses.ts';

/** The server takes a request of 256 KiB, and a request names the address three times. */
const LONGEST_ADDRESS = 64_000;

const form = document.querySelector<HTMLFormElement>('#question');

/** Takes the last answer away, so that it cannot pass for that of another query. */
function say(message?: string): void {
  const note = document.createElement('p');
  note.className = 'note warn';
  note.role = 'alert';
  note.textContent = message ?? '';
  document.querySelector('#answer')?.replaceChildren(...(message ? [note] : []));
}

function beforeRunning(event: Event): void {
  const fields = new FormData(form ?? undefined);
  const here = address('/sql', { sql: String(fields.get('sql')), run: String(fields.get('run')) || undefined });
  if (here.length > LONGEST_ADDRESS) {
    event.preventDefault();
    say('This query is too long: it must fit into an address of 64,000 characters.');
    return;
  }
  say();
  if (here !== location.pathname + location.search) history.pushState(null, '', here);
}

if (form) {
  form.addEventListener('htmx:beforeRequest', beforeRunning);
  form.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    form.requestSubmit();
  });
  form.querySelector('#cancel-query')?.addEventListener('click', () => {
    form.dispatchEvent(new CustomEvent('htmx:abort', { bubbles: true, detail: { elt: form } }));
    say('The query was cancelled.');
    form.querySelector('textarea')?.focus();
  });
  let shownQuery = location.search;
  form.addEventListener('htmx:beforeSend', () => {
    shownQuery = location.search;
  });
  // The skip link changes the address too, but only after its #.
  addEventListener('popstate', () => {
    if (location.search !== shownQuery) location.reload();
  });
}
