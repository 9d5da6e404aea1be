import type { ListedStudent } from '../../client/index.ts';
import { plural } from '../../engine/wording.ts';
import { isWaived } from '../../marking/marks/overrides/waivers.ts';
import { clipped } from '../../views/html/clipped.ts';
import { badge, markFigure } from '../../views/html/figures.ts';
import { type Content, type Html, html } from '../../views/html/html.ts';
import { headline } from '../../views/html/marks/class/class-figures.ts';
import { mistakeNames } from '../../views/html/marks/mistake-names.ts';
import { statusNames } from '../../views/html/marks/student-work.ts';
import { address, addressOf } from '../addresses.ts';
import { pageOfRows } from '../frame/paging.ts';
import { emptyState, sortingTitle, table } from '../frame/parts.ts';
import { linkToStudent, reviewCall } from './class-links.ts';
import { outOfDateCheck } from './out-of-date.ts';
import { reasonNames } from './reason-names.ts';
import { type Choices, type Column, chosenStudents } from './student-choices.ts';
import { studentFilters } from './student-filters.ts';

const LONGEST_WHY = 140;

export function studentsPage(run: string, students: readonly ListedStudent[], choices: Choices): Content {
  if (students.length === 0) {
    return emptyState('No students yet', html`<a href="${addressOf.markAgain(run)}">Add the students’ work.</a>`);
  }
  return html`${outOfDateCheck({ run })}${headline(students)}${unmarkedCall(run, students)}${reviewCall(run, students) || handBackCall(run)}
    <section aria-label="The class">${studentFilters(run, students, choices)}
    <div id="student-list">${studentList(run, chosenStudents(students, choices), choices)}</div></section>`;
}

function unmarkedCall(run: string, students: readonly ListedStudent[]): Content {
  const count = students.filter(({ mark }) => mark === null).length;
  if (count === 0) return false;
  return html`<p class="note call bad"><span><b>${plural(count, 'student')} without a mark,</b> through no fault of theirs.</span>
    <a class="button" href="${address('/students', { run, status: 'error' })}">Show who</a></p>`;
}

function handBackCall(run: string): Html {
  return html`<p class="note call good"><b>Nobody needs review.</b>
    <a class="button" href="${addressOf.handBack(run)}">Hand back the marks</a></p>`;
}

function studentList(run: string, chosen: readonly ListedStudent[], { filters, sort, order, page }: Choices): Html {
  if (chosen.length === 0) {
    return html`<p class="nobody" role="status">No student matches. <a href="${addressOf.students(run)}">Show everyone</a></p>`;
  }
  const view = { run, ...filters, sort, order };
  function title(column: Column, text: string, kind?: 'number'): Html {
    const isSorted = column === sort;
    const nextOrder = isSorted && order === 'ascending' ? 'descending' : 'ascending';
    const link = address('/students', { ...view, sort: column, order: nextOrder });
    return sortingTitle(text, link, isSorted ? order : undefined, kind);
  }
  const titles = [
    title('student', 'Student'),
    title('mark', 'Mark', 'number'),
    title('earned', 'Earned', 'number'),
    title('status', 'Status'),
    title('review', 'Review'),
    title('why', 'Why'),
  ];

  const shown = pageOfRows(chosen, page, (other) => address('/students', { ...view, page: other }));
  const rows = shown.rows.map((student) => studentRow(run, student));
  return html`${table('Students', titles, rows)}<div class="below-students">
    <a class="button" href="${address('/students.csv', view)}" download>Save as CSV</a>
    ${shown.pager}</div>`;
}

function studentRow(run: string, listed: ListedStudent): Html {
  const { student, id, mark, earned, review, mistakes, why } = listed;
  const reasons = [...new Set(review.map(({ reason }) => reason))];
  const names = [...new Set(mistakes.map((each) => mistakeNames[each]))];
  return html`<tr><th scope="row">${linkToStudent(run, student)}${id !== student && html`<div class="quiet">${id}</div>`}</th>
    <td class="number"><b>${markFigure(mark)}</b></td><td class="number">${markFigure(earned)}</td>
    <td>${standing(listed)}</td><td>${reasons.map((reason) => badge(reasonNames[reason], 'warn'))}</td>
    <td class="why">${names.join('; ')}<div class="quiet" title="${why}">${clipped(why, LONGEST_WHY)}</div></td></tr>`;
}

const standing = (student: ListedStudent): Content => [
  badge(statusNames[student.status], student.status === 'marked' ? 'good' : 'bad'),
  student.late && badge(isWaived(student, 'late') ? 'Late, waived' : 'Late', 'warn'),
  student.overrides.length > 0 && badge('Adjusted', 'plain'),
];
