// Where the class's pages send whoever has something to look at or to mend.
import type { StudentMark } from '../../client/index.ts';
import { plural } from '../../engine/wording.ts';
import { type Content, type Html, html } from '../../views/html/html.ts';
import type { Remedies } from '../../views/html/marks/class/class-warnings.ts';
import { addressOf } from '../addresses.ts';

export const linkToStudent = (run: string, student: string): Html =>
  html`<a href="${addressOf.student(run, student)}"><bdi>${student}</bdi></a>`;

/** Nothing where nobody needs review. */
export function reviewCall(run: string, students: readonly Pick<StudentMark, 'review'>[]): Content {
  const count = students.filter(({ review }) => review.length > 0).length;
  if (count === 0) return false;
  return html`<p class="note call warn"><b>${plural(count, 'student')} ${count === 1 ? 'needs' : 'need'} review.</b>
    <a class="button primary" href="${addressOf.review(run)}">Start reviewing</a></p>`;
}

export function remediesFor(run: string): Remedies {
  const inAssignment = html`in <a href="${addressOf.assignments}">the assignment</a>,
    and <a href="${addressOf.markAgain(run)}">mark again</a>.`;
  return {
    markAgain: html`<a href="${addressOf.markAgain(run)}">Mark again</a> to finish.`,
    addCases: html`Add cases ${inAssignment}`,
    setLatePenalty: html`set a late penalty ${inAssignment}`,
  };
}
