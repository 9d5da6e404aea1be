// The results page's table of submissions.
import { clipped } from '../clipped.ts';
import { figure } from '../figures.ts';
import { type Content, type Html, html } from '../html.ts';
import type { ListedSubmission } from './listed-submission.ts';
import { statusBadge } from './submission-panel.ts';

const TITLES = { path: 'Path', status: 'Status', output: 'Output', score: 'Score', valid: 'Valid', invalid: 'Invalid' };
const KEY_TITLES = { ...TITLES, score: 'Key score', valid: 'Key valid', invalid: 'Key invalid' };
export type Column = keyof typeof TITLES;

export const allColumns = Object.keys(TITLES) as Column[];

export const isNumeric = (column: Column): boolean => ['score', 'valid', 'invalid'].includes(column);

export function columnsFor(submissions: readonly ListedSubmission[]): Column[] {
  const hasOutputs = submissions.some(({ output }) => output);
  return hasOutputs ? allColumns : allColumns.filter((column) => column !== 'output');
}

/** A submission that was not graded has no score, rather than a score of 0. */
const cellValue = (submission: ListedSubmission, column: Column): string | number | undefined =>
  isNumeric(column) && submission.status !== 'graded' ? undefined : submission[column];

const collator = new Intl.Collator('en', { numeric: true });

/** Orders `case-2` before `case-10`, and puts empty cells last in both directions. */
export function sortedBy<Listed extends ListedSubmission>(
  submissions: readonly Listed[],
  column: Column,
  descending: boolean,
): Listed[] {
  return [...submissions].sort((first, second) => {
    const a = cellValue(first, column);
    const b = cellValue(second, column);
    if (a === b) return 0;
    if (a === undefined) return 1;
    if (b === undefined) return -1;
    const order = isNumeric(column) ? Number(a) - Number(b) : collator.compare(String(a), String(b));
    return descending ? -order : order;
  });
}

/** Beside a program's output, the figures are the answer key's. */
export const titlesOf = (columns: readonly Column[]): Record<Column, string> =>
  columns.includes('output') ? KEY_TITLES : TITLES;

export function tableHead(columns: readonly Column[]): Html {
  const titles = titlesOf(columns);
  return html`<tr>${columns.map((column) => heading(column, titles[column]))}</tr>`;
}

function heading(column: Column, title: string): Html {
  const button = html`<button type="button" value="${column}">${title}</button>`;
  return html`<th scope="col" class="${column} ${isNumeric(column) && 'number'}">${button}</th>`;
}

const LONGEST_REASON_SHOWN = 120;

/** The first reason. The panel has them all, and whole. */
function whyNotGraded({ status, errors = [] }: ListedSubmission): Content {
  const [first, second] = errors;
  if (status === 'graded' || first === undefined) return false;
  return html`<div class="quiet reason">${clipped(first, LONGEST_REASON_SHOWN)}${second !== undefined && ' And more.'}</div>`;
}

/** Rows are picked with radio buttons, which give one tab stop and the arrow keys for nothing. */
export function tableRow(
  submission: ListedSubmission,
  columns: readonly Column[],
  index: number,
  isPicked: boolean,
): Html {
  const radio = html`<input type="radio" name="submission" autocomplete="off" value="${index}" ${isPicked && 'checked'}>`;
  return html`<tr>${cellsOf(submission, columns, html`<label>${radio}<bdi>${submission.path}</bdi></label>`)}</tr>`;
}

/** `picker` is the path, as whatever picks the row. */
export function cellsOf(submission: ListedSubmission, columns: readonly Column[], picker: Html): Html[] {
  return columns.map((column) => {
    const value = cellValue(submission, column);
    if (column === 'path') return html`<td>${picker}${whyNotGraded(submission)}</td>`;
    if (column === 'status') return html`<td>${statusBadge(submission.status)}</td>`;
    if (!isNumeric(column)) return html`<td>${value}</td>`;
    return html`<td class="${column} number">${typeof value === 'number' ? figure(value) : '–'}</td>`;
  });
}
