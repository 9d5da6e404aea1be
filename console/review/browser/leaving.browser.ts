// Leaving a page: nothing that was typed is lost by accident, and no decision is sent twice.
import { NO_ANSWER, showTrouble } from '../../frame/trouble.browser.ts';

/** Long enough for any answer. It lets the person go on if they stopped the page from loading. */
const LONGEST_WAIT_MS = 10_000;
/** Shorter, so that a form has been sent or held back before it can be submitted again. */
const LONGEST_ASKING_MS = 8000;

const NOT_SENT = `${NO_ANSWER} Use another tab for that: nothing was sent, and this page keeps what you typed.`;

let leftAt = Number.NEGATIVE_INFINITY;

export const isLeaving = (): boolean => performance.now() - leftAt < LONGEST_WAIT_MS;

function hasTyped(): boolean {
  const fields = document.querySelectorAll<HTMLInputElement>(
    '[data-typed] :is([name=adjust], [name=mark], [name=deadline], [name=reason])',
  );
  return [...fields].some(({ value }) => value.trim() !== '');
}

/** False if the page is on its way out already, or the person would rather keep what they typed. */
export function startLeaving(typed: 'is-sent' | 'is-lost'): boolean {
  if (isLeaving()) return false;
  if (typed === 'is-lost' && hasTyped() && !confirm('You typed a decision, and did not save it. Go on without it?'))
    return false;
  leftAt = performance.now();
  return true;
}

/** A console that was started again has a new token, and refuses this browser until its address is opened. */
async function consoleAnswers(): Promise<boolean> {
  try {
    return (await fetch('/icon.svg', { method: 'HEAD', signal: AbortSignal.timeout(LONGEST_ASKING_MS) })).ok;
  } catch {
    return false;
  }
}

/** A form that gets no answer would put the browser's own error page in the place of what was typed. */
async function sendIfAnswered(form: HTMLFormElement, button: HTMLButtonElement | null): Promise<void> {
  if (!(await consoleAnswers())) {
    leftAt = Number.NEGATIVE_INFINITY;
    showTrouble(NOT_SENT);
    return;
  }
  showTrouble();
  leftAt = performance.now();
  // The button may be disabled by now, and would then be left out. A field with no name is not sent.
  const pressed = Object.assign(document.createElement('input'), {
    type: 'hidden',
    name: button?.name ?? '',
    value: button?.value ?? '',
  });
  form.append(pressed);
  form.submit();
  pressed.remove();
}

document.addEventListener('submit', (event) => {
  const form = event.target as HTMLFormElement;
  if (!form.matches('[data-decides]')) return;
  const isSent = form.matches('[data-typed]') && !event.submitter?.matches('[data-discards]');
  event.preventDefault();
  if (startLeaving(isSent ? 'is-sent' : 'is-lost'))
    void sendIfAnswered(form, event.submitter as HTMLButtonElement | null);
});

addEventListener('beforeunload', (event) => {
  if (!isLeaving() && hasTyped()) event.preventDefault();
});

addEventListener('pageshow', (event) => {
  if (event.persisted) leftAt = Number.NEGATIVE_INFINITY;
});
