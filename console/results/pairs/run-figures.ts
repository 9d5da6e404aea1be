import type { Notice, PairFigures } from '../../../client/index.ts';
import { figure } from '../../../views/html/figures.ts';
import { type Content, type Html, html } from '../../../views/html/html.ts';
import { charts } from '../../../views/html/results/charts.ts';
import { headline, isKey } from '../../../views/html/results/headline.ts';
import { WHOSE_SCORES } from '../../../views/rows/answer-key.ts';
import { address, addressOf } from '../../addresses.ts';
import { inConsoleWords } from '../../frame/console-words.ts';
import { noticeList } from '../../frame/parts.ts';

/** Each look reads the whole run, so a large one is looked at less often. */
const FOLLOWING = { leastSeconds: 2, pairsPerSecond: 5000 };

/** A job shows its own progress, and reloads the page when it ends. */
export function runFigures(run: string, figures: PairFigures, notices: readonly Notice[], hasJob: boolean): Content {
  const isUnfinished = figures.unfinished.length > 0;
  return [
    isUnfinished && !hasJob && progress(run, figures),
    isUnfinished && html`<p class="quiet">These figures are of the results so far.</p>`,
    headline(figures),
    isKey(figures) && html`<p class="note warn">${WHOSE_SCORES}.</p>`,
    charts(figures),
    noticeList(notices),
  ];
}

function progress(run: string, { done, total, unfinished }: PairFigures): Html {
  const seconds = Math.max(FOLLOWING.leastSeconds, Math.round(total / FOLLOWING.pairsPerSecond));
  return html`<section aria-label="Progress"><h2>This run has not ended: ${figure(done)} of ${figure(total)} pairs are done</h2>
    <progress aria-label="Pairs that are done" max="${total}" value="${done}"></progress>
    ${unfinished.map((line) => html`<p class="quiet">${inConsoleWords(line)}</p>`)}
    <p class="quiet">If this does not move, <a href="${addressOf.markAgain(run)}">grade the run again</a>.</p>
    <div hx-get="${address('/pairs/figures', { run, following: 1 })}" hx-trigger="every ${seconds}s" hx-sync="this:drop"
    hx-target="#run-figures"></div></section>`;
}
