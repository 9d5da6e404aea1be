import type { Row } from '../../../pipeline/row.ts';
import { type Summary, summarise } from '../../../pipeline/summary/summarise.ts';
import { type Bin, bar, figure, histogram } from '../figures.ts';
import { type Content, type Html, html } from '../html.ts';
import { isKey } from './headline.ts';
import { reasonNames } from './listed-word.ts';
import { scoreBins } from './score-bins.ts';

/** All that is needed of a row for the figures at the top of a page. */
export type Tally = Pick<Row, 'status' | 'score' | 'reasons' | 'output'>;

export interface Figures extends Summary {
  /** The graded rows, counted by score. */
  readonly bins: readonly Bin[];
}

export function figuresOf(rows: readonly Tally[]): Figures {
  const summary = summarise(rows);
  const scores = rows.filter(({ status }) => status === 'graded').map(({ score }) => score);
  return { ...summary, bins: summary.scores ? scoreBins(scores, summary.scores) : [] };
}

/** Nothing, if nothing was graded. */
export function charts(figures: Figures): Content {
  if (!figures.scores) return false;
  return html`<div class="columns">
    <section><h2>${isKey(figures) ? "The answer key's scores" : 'Scores'}</h2>${histogram(figures.bins)}</section>${reasonList(figures)}</div>`;
}

function reasonList({ reasons }: Summary): Html {
  // A stored row may give a reason that this version has no name for.
  const names: Record<string, string> = reasonNames;
  const total = reasons.reduce((sum, { count }) => sum + count, 0);
  const lines = reasons.map(
    ({ reason, count }) => html`<div class="line"><span>${names[reason] ?? reason}</span>${bar(count, total)}
      <span class="number">${figure(count)}</span></div>`,
  );
  return html`<section class="reasons"><h2>Why words were invalid</h2>
    ${total > 0 ? html`<div class="lines">${lines}</div>` : html`<p class="quiet">Every word was valid.</p>`}</section>`;
}
