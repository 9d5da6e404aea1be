// Pieces that several of the console's pages have.
import type { Notice } from '../../client/index.ts';
import { figure } from '../../views/html/figures.ts';
import { type Content, type Html, html } from '../../views/html/html.ts';
import { addressOf } from '../addresses.ts';
import { inConsoleWords } from './console-words.ts';
import { navigationLink } from './page.ts';

export function heading(title: string, actions?: Content): Html {
  return html`<div class="heading"><h1><bdi>${title}</bdi></h1><div class="actions">${actions}</div></div>`;
}

const classTabs = {
  Students: addressOf.students,
  Review: addressOf.review,
  Overview: addressOf.overview,
  History: addressOf.history,
  'Hand back': addressOf.handBack,
};

/** The top of each page of a marked class. */
export function classHeading(run: string, current: keyof typeof classTabs): Html {
  const tabs = Object.entries(classTabs).map(([name, tab]) => navigationLink(name, tab(run), name === current));
  const actions = html`<a class="button" href="${addressOf.markAgain(run)}">Mark again</a>
    <a class="button" href="${addressOf.deleteRun(run)}">Delete</a>`;
  return html`${heading(run, actions)}<nav class="tabs" aria-label="This class">${tabs}</nav>`;
}

/** In place of a list with nothing in it. `advice` says what to do next. */
export function emptyState(title: string, advice: Content): Html {
  return html`<section class="empty"><h2>${title}</h2><p>${advice}</p></section>`;
}

const noticeTones = { info: 'plain', warning: 'warn', error: 'bad' } as const;

export function noticeList(notices: readonly Notice[]): Content {
  return notices.map(
    ({ level, message }) => html`<p class="note notice ${noticeTones[level]}">${inConsoleWords(message)}</p>`,
  );
}

export function faultNote(message: Content): Html {
  return html`<p class="note notice bad" role="alert">${typeof message === 'string' ? inConsoleWords(message) : message}</p>`;
}

export interface Paging {
  /** The place of the page's first row, from 0. */
  readonly start: number;
  readonly shown: number;
  /** Absent where it is not known. */
  readonly total?: number;
  /** The addresses of the neighbouring pages, where there are any. */
  readonly previous?: string;
  readonly next?: string;
}

export function pager({ start, shown, total, previous, next }: Paging): Html {
  const link = (name: string, rel: string, address: string | undefined): Html =>
    address === undefined
      ? html`<span class="button" aria-disabled="true">${name}</span>`
      : html`<a class="button" rel="${rel}" href="${address}">${name}</a>`;
  const last = shown > 1 ? `–${figure(start + shown)}` : '';
  const range = shown > 0 && `${figure(start + 1)}${last}`;
  return html`<nav class="pager" aria-label="Pages"><span class="quiet">${range}${
    range && total !== undefined && ` of ${figure(total)}`
  }</span>${link('Previous', 'prev', previous)}${link('Next', 'next', next)}</nav>`;
}

export type Order = 'ascending' | 'descending';

/** A column's title, as a link that sorts by it. `order` is absent unless the table is sorted by this column. */
export function sortingTitle(title: string, address: string, order: Order | undefined, kind?: 'number'): Html {
  return html`<th scope="col" class="${kind}" ${order && html`aria-sort="${order}"`}><a href="${address}">${title}</a></th>`;
}

/** A table that scrolls sideways by itself on a phone. */
export function table(label: string, titles: Content, rows: Content): Html {
  return html`<div class="table" role="region" aria-label="${label}" tabindex="0">
    <table><thead><tr>${titles}</tr></thead><tbody>${rows}</tbody></table></div>`;
}
