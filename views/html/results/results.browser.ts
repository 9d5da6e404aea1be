// The results page's script. All that it shows follows from `choices`. Only one page of rows is ever in the document.
import { figure } from '../figures.ts';
import { html } from '../html.ts';
import { type Choices, choicesIn, hashOf } from './choices.ts';
import { rulesFinder } from './invalid-word/rules-of-rows.ts';
import type { ListedSubmission } from './listed-submission.ts';
import { rowMatcher } from './matching-rows.ts';
import { fill, indexOfRadio, scrollToPicked, showWord } from './picking.ts';
import { submissionPanel } from './submission-panel.ts';
import { type Column, columnsFor, isNumeric, tableHead, tableRow } from './submission-table.ts';

const PAGE_SIZE = 100;

const element = <T extends HTMLElement>(selector: string): T => document.querySelector(selector) as T;
const elements = <T extends HTMLElement>(selector: string): T[] => Array.from(document.querySelectorAll<T>(selector));

const listed = elements('script[type="application/json"]').flatMap(
  (block) => JSON.parse(block.textContent ?? '') as ListedSubmission[],
);
const columns = columnsFor(listed);
const rowsFor = rowMatcher(listed);
const rulesOf = rulesFinder(listed);

// A tile's or a list's name is that of the choice that it sets.
type Filter = 'search' | 'status' | 'output';
const fields = elements<HTMLInputElement>('.filters [name]');
const tiles = elements<HTMLButtonElement>('.facts button');

let choices = choicesInAddress();
let matching: ListedSubmission[] = [];
/** The picked row's place in `matching`. The page that is shown is the one that holds it. */
let place = 0;

function choicesInAddress(): Choices {
  const valuesOf = (filter: Filter): string[] =>
    elements<HTMLOptionElement>(`#${filter} option`).map(({ value }) => value);
  const offered = { statuses: valuesOf('status'), outputs: valuesOf('output'), columns };
  const isRanked = isRanking(listed);
  return choicesIn(location.hash, offered, { sort: isRanked ? 'score' : 'path', descending: isRanked });
}

/** Whether the scores only fall, as they do with --top. */
function isRanking(submissions: readonly ListedSubmission[]): boolean {
  const scores = submissions.map(({ score }) => score);
  const neverRises = scores.every((score, index) => score <= (scores[index - 1] ?? score));
  return neverRises && scores[0] !== scores.at(-1);
}

function choose(change: Partial<Choices>): void {
  choices = { ...choices, ...change };
  try {
    history.replaceState(null, '', hashOf(choices));
  } catch {
    // Some previews allow no address, and Safari limits how often it changes. The page works without.
  }
}

function showAll(): void {
  matching = rowsFor(choices);
  const found = matching.findIndex(({ path }) => path === choices.path);
  place = Math.max(0, found);
  if (found < 0 && choices.path !== undefined) choices = { ...choices, path: undefined, word: undefined };
  showControls();
  showTable();
  showPanel();
}

function showControls(): void {
  for (const field of fields) {
    const value = choices[field.name as Filter];
    // Setting it while someone types would move their caret.
    if (field.value !== value) field.value = value;
  }
  for (const tile of tiles) tile.setAttribute('aria-pressed', String(choices[tile.name as Filter] === tile.value));
  document.querySelector('[aria-sort]')?.removeAttribute('aria-sort');
  element(`th.${choices.sort}`).setAttribute('aria-sort', choices.descending ? 'descending' : 'ascending');
}

const pageStart = (): number => place - (place % PAGE_SIZE);

function showTable(): void {
  const start = pageStart();
  const rows = matching.slice(start, start + PAGE_SIZE);
  fill('tbody', html`${rows.map((row, index) => tableRow(row, columns, start + index, start + index === place))}`);
  scrollToPicked('.submissions', 'tr');

  const range = `${figure(start + 1)}–${figure(start + rows.length)} of ${figure(matching.length)}`;
  element('#range').textContent = rows.length > 0 ? range : 'Nothing matches';
  // Not `disabled`, which would throw the keyboard's focus away on the last page.
  element('#previous').setAttribute('aria-disabled', String(start === 0));
  element('#next').setAttribute('aria-disabled', String(start + PAGE_SIZE >= matching.length));
}

function showPanel(): void {
  const picked = matching[place];
  const nothing = html`<p class="quiet">No submission to show.</p>`;
  fill('#submission', picked ? submissionPanel(picked, choices.word, rulesOf) : nothing);
  scrollToPicked('.words', 'label');
}

/** After a change of filter or order, the table starts at its top, and the panel with it. */
function rearrange(change: Partial<Choices>): void {
  choose({ ...change, path: undefined, word: undefined });
  showAll();
}

/** Numbers start with the largest. Sorting by the same column again turns the order round. */
function sortBy(sort: Column): void {
  rearrange({ sort, descending: sort === choices.sort ? !choices.descending : isNumeric(sort) });
}

/** A tile's number is of the whole run, so its filter takes the place of the others. */
function toggle({ name, value }: HTMLButtonElement, { detail: clicks }: MouseEvent): void {
  const isOn = choices[name as Filter] === value;
  rearrange(isOn ? { [name]: '' } : { search: '', status: '', output: '', [name]: value });
  // On a phone the table is far below. With the keyboard, the tile in focus must stay in view.
  if (!isOn && clicks > 0)
    element('.filters').scrollIntoView({ block: isBelowWindow('.filters') ? 'start' : 'nearest' });
}

const isBelowWindow = (selector: string): boolean => element(selector).getBoundingClientRect().bottom > innerHeight;

function turnPage(direction: -1 | 1): void {
  const first = matching[pageStart() + direction * PAGE_SIZE];
  if (!first) return;
  choose({ path: first.path, word: undefined });
  showAll();
}

// These two leave their own list as it is, since it holds the keyboard's focus.

function pickRow(event: Event): void {
  place = indexOfRadio(event);
  choose({ path: matching[place]?.path, word: undefined });
  showPanel();
}

function pickWord(event: Event): void {
  const picked = matching[place];
  if (!picked) return;
  choose({ path: picked.path, word: indexOfRadio(event) });
  showWord(picked, indexOfRadio(event), rulesOf);
}

/** A click anywhere in a row picks it. One on the label does so by itself. */
function clickRadioOfRow({ target }: Event): void {
  if (!(target instanceof HTMLElement) || target.closest('label')) return;
  target.closest('tr')?.querySelector('input')?.click();
}

fill('thead', tableHead(columns));
for (const column of columns) element(`th.${column} button`).onclick = () => sortBy(column);
for (const field of fields) field.oninput = () => rearrange({ [field.name]: field.value });
for (const tile of tiles) tile.onclick = (event) => toggle(tile, event);
element('#previous').onclick = () => turnPage(-1);
element('#next').onclick = () => turnPage(1);
element('tbody').onchange = pickRow;
element('tbody').onclick = clickRadioOfRow;
element('#submission').onchange = pickWord;
window.onhashchange = () => {
  choices = choicesInAddress();
  showAll();
};
showAll();
