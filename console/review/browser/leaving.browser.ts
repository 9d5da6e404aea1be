// Leaving a page: nothing that was typed is lost by accident, and no decision is sent twice.

/** Long enough for any answer. It lets the person go on if they stopped the page from loading. */
const LONGEST_WAIT_MS = 10_000;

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

document.addEventListener('submit', (event) => {
  const form = event.target as HTMLFormElement;
  if (!form.matches('[data-decides]')) return;
  const isSent = form.matches('[data-typed]') && !event.submitter?.matches('[data-discards]');
  if (!startLeaving(isSent ? 'is-sent' : 'is-lost')) event.preventDefault();
});

addEventListener('beforeunload', (event) => {
  if (!isLeaving() && hasTyped()) event.preventDefault();
});

addEventListener('pageshow', (event) => {
  if (event.persisted) leftAt = Number.NEGATIVE_INFINITY;
});
