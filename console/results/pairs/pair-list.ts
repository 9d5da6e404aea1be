import type { ListedPair, Notice, PairsPage, PairView } from '../../../client/index.ts';
import { isFiltered } from '../../../client/pairs/browsing/arrange.ts';
import { plural } from '../../../engine/wording.ts';
import { figure } from '../../../views/html/figures.ts';
import { type Html, html } from '../../../views/html/html.ts';
import { allColumns, type Column, cellsOf, isNumeric, titlesOf } from '../../../views/html/results/submission-table.ts';
import { hasOutput } from '../../../views/rows/answer-key.ts';
import { address, addressOf } from '../../addresses.ts';
import { emptyState, noticeList, type Order, pager, sortingTitle, table } from '../../frame/parts.ts';
import { saveLink } from '../parts.ts';
import { addressOfPair, addressOfView } from './view-in-address.ts';

export interface PairList {
  readonly run: string;
  readonly view: PairView;
  readonly page: PairsPage;
  readonly notices: readonly Notice[];
}

export const comparesOutputs = ({ view, page }: PairList): boolean =>
  view.output !== undefined || view.sort === 'output' || page.pairs.some(hasOutput);

export function pairList(list: PairList): Html {
  const { view, page, notices } = list;
  // The filters' form stays as it is while the order changes, so it takes the order from here.
  const order = html`<input type="hidden" form="pair-filters" name="sort" value="${view.sort}">
    <input type="hidden" form="pair-filters" name="order" value="${view.descending && 'down'}">`;
  return html`<div id="pair-list">${order}${page.pairs.length > 0 ? pageOfPairs(list) : noPairs(list)}${noticeList(notices)}</div>`;
}

function noPairs({ run, view }: PairList): Html {
  if (!isFiltered(view)) return emptyState('No pairs are graded yet', 'They are listed here as they are graded.');
  return emptyState(
    'Nothing matches',
    html`No pair passes these filters. <a href="${addressOf.pairs(run)}">Show every pair</a>`,
  );
}

function pageOfPairs(list: PairList): Html {
  const { run, view, page } = list;
  const columns = allColumns.filter((column) => column !== 'output' || comparesOutputs(list));
  const titles = columns.map((column) => title(list, column, titlesOf(columns)[column]));
  const rows = page.pairs.map((pair) => row(run, pair, columns));
  const addressOfPage = (name?: string): string | undefined => name && addressOfView('/pairs', run, view, name);
  const paging = {
    ...page,
    shown: rows.length,
    previous: addressOfPage(page.previous),
    next: addressOfPage(page.next),
  };
  return html`<div class="list-top"><span class="quiet">${extentOf(list)}</span>
    ${saveLink('Save as CSV', addressOfView('/pairs.csv', run, view))}
    ${saveLink('Save the run as a web page', address('/pairs.html', { run }))}</div>
    <div hx-boost="true">${table('Table of pairs', titles, rows)}${pager(paging)}</div>`;
}

function extentOf({ view, page: { start, pairs, total } }: PairList): string {
  if (total === undefined) return `Pairs ${figure(start + 1)} to ${figure(start + pairs.length)}`;
  return plural(total, isFiltered(view) ? 'matching pair' : 'pair');
}

/** Numbers start with the largest. Sorting by the same column again turns the order round. */
function title({ run, view }: PairList, column: Column, name: string): Html {
  const isSorted = column === (view.sort ?? 'path');
  const descending = isSorted ? !view.descending : isNumeric(column);
  const order: Order = view.descending ? 'descending' : 'ascending';
  const link = addressOfView('/pairs', run, { ...view, sort: column, descending });
  return sortingTitle(name, link, isSorted ? order : undefined, isNumeric(column) ? 'number' : undefined);
}

function row(run: string, pair: ListedPair, columns: readonly Column[]): Html {
  const link = html`<a href="${addressOfPair(run, pair.path)}" hx-boost="false"><bdi>${pair.path}</bdi></a>`;
  return html`<tr>${cellsOf({ ...pair, errors: [pair.message] }, columns, link)}</tr>`;
}
