// The results page's script. Only one page of rows is ever in the document, whatever the run's size.
import { figure } from '../figures.ts';
import { type Html, html } from '../html.ts';
import type { ListedSubmission } from './listed-submission.ts';
import { submissionPanel, tracedBoard } from './submission-panel.ts';
import { type Column, columnsFor, isNumeric, sortedBy, tableHead, tableRow } from './submission-table.ts';

const PAGE_SIZE = 100;

const listed = readSubmissions();
/** Rows that tie in any other order stay in this one. */
const byPath = sortedBy(listed, 'path', false);
const columns = columnsFor(listed);

// What the reader has chosen so far.
let sorted = byPath;
let matching = byPath;
let pageStart = 0;
let picked: ListedSubmission | undefined;

function readSubmissions(): ListedSubmission[] {
  const blocks = Array.from(document.querySelectorAll('script[type="application/json"]'));
  return blocks.flatMap((block) => JSON.parse(block.textContent ?? '') as ListedSubmission[]);
}

/** Whether the scores only fall, as they do with --top. */
function isRanking(submissions: readonly ListedSubmission[]): boolean {
  const scores = submissions.map(({ score }) => score);
  const neverRises = scores.every((score, index) => score <= (scores[index - 1] ?? score));
  return neverRises && scores[0] !== scores.at(-1);
}

const element = <T extends HTMLElement>(selector: string): T => document.querySelector(selector) as T;

function fill(selector: string, content: Html): void {
  element(selector).innerHTML = content.markup;
}

function pick(submission: ListedSubmission | undefined): void {
  picked = submission;
  fill('#submission', submission ? submissionPanel(submission) : html`<p class="quiet">No submission to show.</p>`);
}

function showPage(start: number): void {
  pageStart = start;
  const rows = matching.slice(start, start + PAGE_SIZE);
  if (!picked || !rows.includes(picked)) pick(rows[0]);
  fill('tbody', html`${rows.map((row, index) => tableRow(row, columns, start + index, row === picked))}`);
  element('.scroll').scrollTop = 0;

  const range = `${figure(start + 1)}–${figure(start + rows.length)} of ${figure(matching.length)}`;
  element('#range').textContent = rows.length > 0 ? range : 'Nothing matches';
  // Not `disabled`, which would throw the keyboard's focus away on the last page.
  element('#previous').setAttribute('aria-disabled', String(start === 0));
  element('#next').setAttribute('aria-disabled', String(start + PAGE_SIZE >= matching.length));
}

function turnPage(direction: -1 | 1): void {
  const start = pageStart + direction * PAGE_SIZE;
  if (start >= 0 && start < matching.length) showPage(start);
}

/** Without accents or capitals, so that ZOE finds Zoë. */
const searchable = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

function applyFilters(): void {
  const status = element<HTMLSelectElement>('#status').value;
  const search = searchable(element<HTMLInputElement>('#search').value.trim());
  matching = sorted;
  if (status) matching = matching.filter((submission) => submission.status === status);
  if (search) matching = matching.filter(({ path }) => searchable(path).includes(search));
  showPage(0);
}

/** Numbers start with the largest. Sorting by the same column again turns the order round. */
function sortBy(column: Column): void {
  const heading = element(`th.${column}`);
  const before = heading.getAttribute('aria-sort');
  const descending = before ? before === 'ascending' : isNumeric(column);
  document.querySelector('[aria-sort]')?.removeAttribute('aria-sort');
  heading.setAttribute('aria-sort', descending ? 'descending' : 'ascending');
  sorted = sortedBy(byPath, column, descending);
  applyFilters();
}

const indexOfRadio = (event: Event): number => Number((event.target as HTMLInputElement).value);

/** A click anywhere in a row picks it. One on the label does so by itself. */
function clickRadioOfRow({ target }: Event): void {
  if (!(target instanceof HTMLElement) || target.closest('label')) return;
  target.closest('tr')?.querySelector('input')?.click();
}

function showTrace(event: Event): void {
  if (picked) fill('#board', tracedBoard(picked, indexOfRadio(event)));
}

fill('thead', tableHead(columns));
for (const column of columns) element(`th.${column} button`).onclick = () => sortBy(column);
element('#search').oninput = applyFilters;
element('#status').onchange = applyFilters;
element('#previous').onclick = () => turnPage(-1);
element('#next').onclick = () => turnPage(1);
element('tbody').onchange = (event) => pick(matching[indexOfRadio(event)]);
element('tbody').onclick = clickRadioOfRow;
element('#submission').onchange = showTrace;
sortBy(isRanking(listed) ? 'score' : 'path');
