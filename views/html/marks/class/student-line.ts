import { plural } from '../../../../engine/wording.ts';
import type { MarkedRun, MarkedStudent } from '../../../../marking/marks/marked-run.ts';
import { shortSum } from '../../../marks/short-sum.ts';
import { badge, markFigure } from '../../figures.ts';
import { type Content, type Html, html } from '../../html.ts';
import { markSum } from '../mark-sum.ts';
import { outcomeBadge, whatWentWrong } from '../marked-case.ts';
import { mistakeNames } from '../mistake-names.ts';
import { hintList, programFiles } from '../source/hinted-source.ts';
import { standingNotes } from '../standing-notes.ts';
import {
  compilerLog,
  diagnosesForInstructor,
  fileNames,
  mendingNote,
  studentBadges,
  violationList,
} from '../student-work.ts';
import { reviewReasons } from './review-list.ts';

/** Whoever fails many cases mostly fails them one way, and every difference of every case would slow a large page. */
const DIFFERENCES_PER_STUDENT = 25;

/** One student on the class page: a line that opens to show their work. `index` is their place in the run. */
export function studentLine(run: MarkedRun, student: MarkedStudent, index: number): Html {
  const { mark, parts, message, files, violations, review } = student;
  const idPrefix = `student-${index}-`;
  return html`<details><summary class="line student"><bdi>${student.student}</bdi>
    <span>${review.length > 0 && badge('Review', 'warn')}${studentBadges(student)}
    <span class="quiet">${whyThisMark(run, student)}</span></span>
    <span class="number">${markFigure(mark)}</span></summary><div class="inside" id="student-${index}">
    ${review.length > 0 && html`<div class="note">${reviewReasons(student)}</div>`}
    ${message && html`<p class="note bad">${message}</p>`}${mendingNote(student, 'instructor')}
    ${markSum(mark, parts)}${standingNotes(run, student)}
    ${violations.length > 0 && violationList(student)}${hintList(student, idPrefix)}
    ${diagnosesForInstructor(run, student)}
    ${compilerLog(student)}${failedCases(run, student)}${programFiles(run, student, idPrefix)}
    ${files.length > 0 && html`<p class="quiet">Files handed in: ${fileNames(files)}</p>`}</div></details>`;
}

/** A count of cases names no mistake, as the parts for skills do. */
function whyThisMark({ settings }: MarkedRun, student: MarkedStudent): string {
  const mistakes = settings.scheme === 'cases' ? student.diagnoses.map(({ id }) => mistakeNames[id]) : [];
  return [...shortSum(student), ...new Set(mistakes)].filter((text) => text !== '').join('; ');
}

function failedCases(run: MarkedRun, { results, passed, cases }: MarkedStudent): Content {
  const failed = cases - passed;
  if (results.length === 0 || failed === 0) return false;
  const differencesPerCase = Math.max(1, Math.floor(DIFFERENCES_PER_STUDENT / failed));
  const shown = results.map((result, index) => {
    if (result.outcome === 'match') return false;
    const link = html`<a href="#case-${index}">${run.cases[index]?.name}</a>`;
    const differences = result.differences.slice(0, differencesPerCase);
    return html`<h3>${link} ${outcomeBadge(result.outcome)}</h3>${whatWentWrong({ ...result, differences })}`;
  });
  return html`<details class="log"><summary>Where the output differs: ${failed} of ${plural(cases, 'case')}</summary>
    ${shown}</details>`;
}
