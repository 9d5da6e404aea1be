import type { QueryValue } from '../../../client/index.ts';
import { plural } from '../../../engine/wording.ts';
import { type Content, type Html, html } from '../../../views/html/html.ts';
import { address } from '../../addresses.ts';
import { faultNote, noticeList, table } from '../../frame/parts.ts';
import type { Outcome } from '../../jobs/for-request.ts';
import { saveLink } from '../parts.ts';
import { type FirstRows, LONGEST_TEXT, type Question } from './first-rows.ts';

export function answerPart(question: Question, outcome: Outcome<FirstRows>): Content {
  if (outcome.error) return faultNote(outcome.error.message);
  const { columns, rows, hasMoreRows, hasLongerText } = outcome.result;
  const isNumeric = columns.map((_, index) => rows.some((row) => typeof row[index] === 'number'));
  const titles = columns.map(
    (name, index) => html`<th scope="col" class="${isNumeric[index] && 'number'}"><bdi>${name}</bdi></th>`,
  );
  const lines = rows.map((row) => html`<tr>${row.map((value, index) => cell(value, isNumeric[index]))}</tr>`);
  const count = plural(rows.length, 'row');
  const cuts = [
    hasMoreRows && 'The answer has more rows than these. ',
    hasLongerText && `Text is cut after ${LONGEST_TEXT} characters. `,
  ].filter(Boolean);
  return html`${noticeList(outcome.notices)}<section class="answer" aria-label="Answer">
    <div class="heading"><h2><span role="status">${hasMoreRows ? `The first ${count}` : count}</span></h2>
    ${saveLink('Save as CSV', address('/sql.csv', { ...question }))}</div>
    ${cuts.length > 0 && html`<p class="note warn">${cuts}The CSV file has the whole answer.</p>`}
    ${table('Table of the answer', titles, lines)}</section>`;
}

/** A number is shown as it is, since it may be an id or need every digit. */
function cell(value: QueryValue, isNumeric: boolean | undefined): Html {
  const content = value === null ? html`<i class="quiet">NULL</i>` : html`<bdi>${value}</bdi>`;
  return html`<td class="${isNumeric && 'number'}">${content}</td>`;
}
