// The console's one script. Pages are drawn on the server, and htmx swaps in the parts that change.
import 'htmx.org';
import '../assignments/assignments.browser.ts';
import '../review/review.browser.ts';
import '../results/results.browser.ts';
import '../runs/runs.browser.ts';
import '../uploads/drop-zone.browser.ts';
import { NO_ANSWER, showTrouble } from './trouble.browser.ts';

type HtmxEvent = CustomEvent<{ readonly xhr: XMLHttpRequest }>;

document.addEventListener('htmx:sendError', () => showTrouble(NO_ANSWER));
document.addEventListener('htmx:responseError', (event) => showTrouble((event as HtmxEvent).detail.xhr.responseText));
document.addEventListener('htmx:afterSwap', () => showTrouble());

document.querySelector('[data-goes-back]')?.addEventListener('click', () => history.back());

// The cookie has taken the token's place, so it need not stay in the address bar or the history.
const here = new URL(location.href);
if (here.searchParams.has('token')) {
  here.searchParams.delete('token');
  history.replaceState(null, '', here);
}

// A bar at the top shows while the next page is slow to come. A download leaves the page as it is, so it gets none.
addEventListener('beforeunload', () => document.body.classList.add('loading'));
for (const name of ['pageshow', 'pointermove', 'keydown']) {
  addEventListener(name, () => document.body.classList.remove('loading'));
}
