import { type Content, type Html, html } from './html.ts';

const format = new Intl.NumberFormat('en-US', { maximumFractionDigits: 2 });
export const figure = (value: number): string => format.format(value);

export type Tone = 'good' | 'warn' | 'bad' | 'plain';
export const badge = (text: string, tone: Tone): Html => html`<span class="badge ${tone}">${text}</span>`;

/** A row of headline figures. */
export const facts = (pairs: readonly (readonly [label: string, value: Content])[]): Html =>
  html`<dl class="facts">${pairs.map(([label, value]) => html`<div><dt>${label}</dt><dd>${value}</dd></div>`)}</dl>`;

const percent = (part: number, whole: number): string => `${whole > 0 ? ((100 * part) / whole).toFixed(1) : 0}%`;

export const bar = (part: number, whole: number): Html =>
  html`<svg class="bar" aria-hidden="true"><rect width="${percent(part, whole)}" height="100%"/></svg>`;

export interface Bin {
  /** The lowest value in the bin, and its whole range in words. */
  readonly from: number;
  readonly range: string;
  readonly count: number;
}

export function histogram(bins: readonly Bin[]): Html {
  const tallest = Math.max(...bins.map((bin) => bin.count));
  const short = new Intl.NumberFormat('en-US', { notation: 'compact', maximumSignificantDigits: 3 });
  const column = ({ from, range, count }: Bin): Html => {
    const height = count > 0 ? Math.max(2, Math.round((110 * count) / tallest)) : 0;
    const label = `${range}: ${figure(count)}`;
    return html`<div role="img" aria-label="${label}" title="${label}"><span>${count > 0 && short.format(count)}</span>
      <svg height="${height}"></svg><span class="${range !== figure(from) && 'edge'}">${from % 1000 === 0 ? short.format(from) : figure(from)}</span></div>`;
  };
  return html`<div class="histogram">${bins.map(column)}</div>`;
}
