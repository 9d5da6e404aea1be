// Numbers, badges and charts, which all the pages use.
import { type Content, type Html, html } from './html.ts';

const fullFormat = new Intl.NumberFormat('en-US', { maximumFractionDigits: 2 });

/** A number as a page shows it: 1,234.57. */
export const figure = (value: number): string => fullFormat.format(value);

/** A dash where there is no mark. */
export const markFigure = (mark: number | null): string => (mark === null ? '–' : figure(mark));

/** Rounded, but 100% and 0% are kept for all and none. */
export function percentage(part: number, whole: number): string {
  if (whole === 0) return '–';
  if (part === 0) return '0%';
  if (part === whole) return '100%';
  const rounded = Math.round((100 * part) / whole);
  return `${Math.min(99, Math.max(1, rounded))}%`;
}

export type Tone = 'good' | 'warn' | 'bad' | 'plain';
export const badge = (text: string, tone: Tone): Html => html`<span class="badge ${tone}">${text}</span>`;

export interface Fact {
  readonly label: string;
  readonly value: Content;
}

/** A row of headline figures. */
export function factRow(facts: readonly Fact[]): Html {
  const items = facts.map(({ label, value }) => html`<div><dt>${label}</dt><dd>${value}</dd></div>`);
  return html`<dl class="facts">${items}</dl>`;
}

export function bar(part: number, whole: number): Html {
  const percent = whole > 0 ? ((100 * part) / whole).toFixed(1) : 0;
  return html`<svg class="bar" aria-hidden="true"><rect width="${percent}%" height="100%"/></svg>`;
}

export interface Bin {
  /** The lowest value in the bin, and its whole range in words. */
  readonly from: number;
  readonly range: string;
  readonly count: number;
}

/** In pixels. A bin that is not empty always shows. */
const COLUMN_HEIGHT = { least: 2, most: 110 };

export function histogram(bins: readonly Bin[]): Html {
  const largestCount = Math.max(...bins.map((bin) => bin.count));
  const shortFormat = new Intl.NumberFormat('en-US', { notation: 'compact', maximumSignificantDigits: 3 });

  function column({ from, range, count }: Bin): Html {
    const label = `${range}: ${figure(count)}`;
    const scaled = Math.round((COLUMN_HEIGHT.most * count) / largestCount);
    const height = count > 0 ? Math.max(COLUMN_HEIGHT.least, scaled) : 0;
    const tick = from % 1000 === 0 ? shortFormat.format(from) : figure(from);
    // A bin of one value has its tick in the middle, and a bin of several at its left edge.
    const isRange = range !== figure(from);
    return html`<div role="img" aria-label="${label}" title="${label}"><span>${count > 0 && shortFormat.format(count)}</span>
      <svg height="${height}"></svg><span class="${isRange && 'edge'}">${tick}</span></div>`;
  }

  return html`<div class="histogram">${bins.map(column)}</div>`;
}
