import { figure } from '../figures.ts';
import { type Html, html } from '../html.ts';
import type { ListedSubmission } from './listed-submission.ts';
import { statusBadge } from './submission-panel.ts';

const titles = { path: 'Path', status: 'Status', output: 'Output', score: 'Score', valid: 'Valid', invalid: 'Invalid' };
export type Column = keyof typeof titles;

export const isNumeric = (column: Column): column is 'score' | 'valid' | 'invalid' =>
  ['score', 'valid', 'invalid'].includes(column);

export const columnsFor = (submissions: readonly ListedSubmission[]): Column[] =>
  (Object.keys(titles) as Column[]).filter((column) => column !== 'output' || submissions.some(({ output }) => output));

/** A submission that was not graded has no score, rather than a score of 0. */
const cellValue = (submission: ListedSubmission, column: Column): string | number | undefined =>
  isNumeric(column) && submission.status !== 'graded' ? undefined : submission[column];

const collator = new Intl.Collator('en', { numeric: true });

/** Orders `case-2` before `case-10`, and puts empty cells last in both directions. */
export const byColumn =
  (column: Column, descending: boolean) =>
  (first: ListedSubmission, second: ListedSubmission): number => {
    const [a, b] = [cellValue(first, column), cellValue(second, column)];
    if (a === undefined || b === undefined) return Number(a === undefined) - Number(b === undefined);
    return (descending ? -1 : 1) * (typeof a === 'number' ? a - Number(b) : collator.compare(a, String(b)));
  };

export const tableHead = (columns: readonly Column[]): Html =>
  html`<tr>${columns.map((column) => html`<th scope="col" class="${column} ${isNumeric(column) && 'number'}"><button type="button" value="${column}">${titles[column]}</button></th>`)}</tr>`;

/** Rows are picked with radio buttons, which give one tab stop and the arrow keys for nothing. */
export function tableRow(
  submission: ListedSubmission,
  columns: readonly Column[],
  index: number,
  picked: boolean,
): Html {
  const cells = columns.map((column) => {
    const value = cellValue(submission, column);
    if (column === 'path') {
      return html`<td><label><input type="radio" name="submission" value="${index}" ${picked && 'checked'}><bdi>${value}</bdi></label></td>`;
    }
    if (isNumeric(column))
      return html`<td class="${column} number">${typeof value === 'number' ? figure(value) : '–'}</td>`;
    return html`<td>${column === 'status' ? statusBadge(submission.status) : value}</td>`;
  });
  return html`<tr>${cells}</tr>`;
}
