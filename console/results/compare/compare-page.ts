import type { ListedRun } from '../../../client/index.ts';
import { type Content, type Html, html } from '../../../views/html/html.ts';
import { address, addressOf } from '../../addresses.ts';
import type { Page } from '../../frame/page.ts';
import { emptyState, heading } from '../../frame/parts.ts';
import { runOptions, working } from '../parts.ts';
import type { TwoRuns } from './differences.ts';

export function comparePage(runs: readonly ListedRun[], chosen: Partial<TwoRuns>, start: number): Page {
  const body = [heading('Compare two runs'), runs.length > 1 && pickers(runs, chosen), below(runs, chosen, start)];
  return { title: 'Compare', section: 'Compare', body };
}

function pickers(runs: readonly ListedRun[], { a, b }: Partial<TwoRuns>): Html {
  const picker = (label: string, name: string, chosen: string | undefined): Html =>
    html`<div class="field"><span><label for="run-${name}">${label}</label></span><select id="run-${name}" name="${name}" required>
      <option value="">Choose a run</option>${runOptions(runs, chosen)}</select></div>`;
  const swap = a && b && html`<a class="button" href="${addressOf.compare(b, a)}">Swap</a>`;
  return html`<section><form class="two-runs" action="/compare" autocomplete="off">${picker('Before', 'a', a)}${picker('After', 'b', b)}
    <div class="actions"><button class="primary">Compare</button>${swap}</div></form></section>`;
}

function below(runs: readonly ListedRun[], { a, b }: Partial<TwoRuns>, start: number): Content {
  if (a && a === b) return emptyState('That is the same run twice', 'Choose two different runs.');
  if (a && b) {
    const missing = [a, b].find((name) => !runs.some(({ run }) => run === name));
    if (missing !== undefined)
      return emptyState('No such run', `There is no run "${missing}". It may have been deleted.`);
    return html`<div id="comparison" aria-live="polite" hx-get="${address('/compare/differences', { a, b, start })}" hx-trigger="load">
      <section>${working('Comparing')}</section></div>`;
  }
  if (runs.length < 2) {
    const advice = html`Comparing takes two classes, or two runs of pairs. <a href="${addressOf.newRun()}">Start a new run</a>`;
    return emptyState(runs.length === 0 ? 'There are no runs yet' : 'There is only one run', advice);
  }
  return emptyState('Choose two runs', 'You will see which students or pairs were added, removed or changed.');
}
