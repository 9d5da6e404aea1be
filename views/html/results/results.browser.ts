// The results page's script. Only one page of rows is ever in the document, whatever the run's size.
import { figure } from '../figures.ts';
import { type Html, html } from '../html.ts';
import type { ListedSubmission } from './listed-submission.ts';
import { submissionPanel, tracedBoard } from './submission-panel.ts';
import { byColumn, type Column, columnsFor, isNumeric, tableHead, tableRow } from './submission-table.ts';

const pageSize = 100;

const element = <T extends HTMLElement>(selector: string): T => document.querySelector(selector) as T;
const fill = (selector: string, content: Html): void => {
  element(selector).innerHTML = content.markup;
};
const folded = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

const all = Array.from(document.querySelectorAll('script[type="application/json"]')).flatMap(
  (block) => JSON.parse(block.textContent ?? '') as ListedSubmission[],
);
const columns = columnsFor(all);
// Rows that come ranked, as with --top, are first shown that way.
const ranked =
  all.every(({ score }, i) => score <= (all[i - 1]?.score ?? score)) && all[0]?.score !== all.at(-1)?.score;
let sorted = all.sort(byColumn('path', false));
let matching = sorted;
let start = 0;
let picked: ListedSubmission | undefined;

function pick(submission: ListedSubmission | undefined): void {
  picked = submission;
  fill('#submission', submission ? submissionPanel(submission) : html`<p class="quiet">No submission to show.</p>`);
}

function showPage(from: number): void {
  start = from;
  const rows = matching.slice(start, start + pageSize);
  if (!picked || !rows.includes(picked)) pick(rows[0]);
  fill('tbody', html`${rows.map((row, i) => tableRow(row, columns, start + i, row === picked))}`);
  element('.scroll').scrollTop = 0;
  element('#range').textContent =
    rows.length > 0
      ? `${figure(start + 1)}–${figure(start + rows.length)} of ${figure(matching.length)}`
      : 'Nothing matches';
  // Not `disabled`, which would throw the keyboard's focus away on the last page.
  element('#previous').setAttribute('aria-disabled', String(start === 0));
  element('#next').setAttribute('aria-disabled', String(start + pageSize >= matching.length));
}

function filter(): void {
  const text = folded(element<HTMLInputElement>('#search').value.trim());
  const status = element<HTMLSelectElement>('#status').value;
  matching = sorted.filter(
    (each) => (!status || each.status === status) && (!text || folded(each.path).includes(text)),
  );
  showPage(0);
}

function sortBy(column: Column): void {
  const heading = element(`th.${column}`);
  const before = heading.getAttribute('aria-sort');
  const descending = before ? before === 'ascending' : isNumeric(column);
  document.querySelector('[aria-sort]')?.removeAttribute('aria-sort');
  heading.setAttribute('aria-sort', descending ? 'descending' : 'ascending');
  sorted = [...all].sort(byColumn(column, descending));
  filter();
}

function turn(by: number): void {
  if (start + by >= 0 && start + by < matching.length) showPage(start + by);
}

const chosen = (event: Event): number => Number((event.target as HTMLInputElement).value);

fill('thead', tableHead(columns));
for (const column of columns) element(`th.${column} button`).onclick = () => sortBy(column);
element('#search').oninput = filter;
element('#status').onchange = filter;
element('#previous').onclick = () => turn(-pageSize);
element('#next').onclick = () => turn(pageSize);
element('tbody').onchange = (event) => pick(matching[chosen(event)]);
element('tbody').onclick = ({ target }) => {
  if (target instanceof HTMLElement && !target.closest('label')) target.closest('tr')?.querySelector('input')?.click();
};
element('#submission').onchange = (event) => picked && fill('#board', tracedBoard(picked, chosen(event)));
sortBy(ranked ? 'score' : 'path');
