// Why the student has their mark. Each part is drawn by the code that draws it on the static pages.
import type { MarkedRun, MarkedStudent } from '../../../client/index.ts';
import { plural } from '../../../engine/wording.ts';
import { ruleWordsOf } from '../../../marking/marks/findings.ts';
import { isMarkedAsMended } from '../../../marking/marks/mending-text.ts';
import { type Content, html } from '../../../views/html/html.ts';
import { reviewReasons } from '../../../views/html/marks/class/review-list.ts';
import { crashKinds } from '../../../views/html/marks/crash-kinds.ts';
import { differenceKey } from '../../../views/html/marks/differences.ts';
import { markSum } from '../../../views/html/marks/mark-sum.ts';
import { caseLines } from '../../../views/html/marks/marked-case.ts';
import { hintList } from '../../../views/html/marks/source/hinted-source.ts';
import {
  compilerLog,
  diagnosesForInstructor,
  fileNames,
  mendingNote,
  violationList,
} from '../../../views/html/marks/student-work.ts';
import { addressOf } from '../../addresses.ts';
import { reasonNames } from '../../class/reason-names.ts';
import { SOURCE_ROOM } from './source-panes.ts';

const titled = (title: string, content: Content): Content =>
  content && html`<section><h2>${title}</h2>${content}</section>`;

export function evidence(run: MarkedRun, student: MarkedStudent): Content {
  const { violations, diagnoses, results, files } = student;
  return [
    whyListed(student),
    statusNote(run, student),
    mendingNote(student, 'instructor'),
    titled(ruleWordsOf(run).heading, violations.length > 0 && violationList(student)),
    titled('What went wrong', diagnoses.length > 0 && [diagnosesForInstructor(run, student), crashKinds(results)]),
    titled('How the mark adds up', markSum(student.mark, student.parts)),
    titled('Hints', hintList(student, '', SOURCE_ROOM)),
    compilerLog(student),
    titled('Cases', results.length > 0 && cases(run, student)),
    files.length > 0 && html`<p class="quiet">Files handed in: ${fileNames(files)}</p>`,
  ];
}

function whyListed(student: MarkedStudent): Content {
  const { review } = student;
  if (review.length === 0) return false;
  const isSimilar = review.some(({ reason }) => reason === 'similar');
  return html`<section class="why-listed"><h2>Why this student is listed</h2>${reviewReasons(student, (reason) => reasonNames[reason])}
    ${isSimilar && html`<p><a href="#similar">Compare the programs</a></p>`}</section>`;
}

function statusNote({ run }: MarkedRun, { status, message }: MarkedStudent): Content {
  if (status === 'no-submission') return html`<p class="note bad"><b>No program was found.</b> ${message}</p>`;
  if (status !== 'error') return false;
  return html`<p class="note bad"><b>Marking did not finish.</b> ${message}
    <a href="${addressOf.markAgain(run)}">Mark the class again</a>.</p>`;
}

/** The cases that failed come first, and the first of them is open. */
function cases(run: MarkedRun, student: MarkedStudent): Content {
  const { results, passed } = student;
  const firstFailure = results.findIndex(({ outcome }) => outcome !== 'match');
  const lines = caseLines(run, student, { openAt: firstFailure });
  const failures = lines.filter((_, index) => results[index]?.outcome !== 'match');
  const passes = lines.filter((_, index) => results[index]?.outcome === 'match');
  const whose = isMarkedAsMended(student) ? 'The mended program’s report' : 'The report';
  const foldedPasses = html`<details><summary class="line">${plural(passed, 'case')} passed</summary>
    <div class="inside lines">${passes}</div></details>`;
  return html`<p class="quiet">${whose} was exactly right on ${passed} of ${plural(results.length, 'case')}.</p>
    <div class="lines cases">${failures}${passed > 0 && foldedPasses}</div>${failures.length > 0 && differenceKey}`;
}
