import type { MarkedRun, MarkedStudent } from '../../../marking/marks/marked-run.ts';
import { type Fact, factRow, figure } from '../figures.ts';
import { type Content, type Html, html } from '../html.ts';
import { type PageAssets, page } from '../shell.ts';
import { differenceKey } from './differences.ts';
import { caseFiles, outcomeBadge, whatWentWrong } from './marked-case.ts';
import {
  compilerLog,
  diagnosisWithExample,
  fileNames,
  lateness,
  overrideNote,
  programFiles,
  studentBadges,
  violationList,
} from './student-work.ts';

export interface FeedbackOptions {
  /** Leaves out every case's name, board, words and output. */
  readonly hideCases?: boolean;
}

/** One student's page. It reads nothing of `run.students`, so it can say nothing of anyone else. */
export function feedbackPage(
  run: MarkedRun,
  student: MarkedStudent,
  assets: PageAssets,
  { hideCases = false }: FeedbackOptions = {},
): string {
  const diagnoses = student.diagnoses.map((diagnosis) =>
    hideCases ? html`<p class="lead diagnosis">${diagnosis.summary}</p>` : diagnosisWithExample(diagnosis),
  );
  const body = html`<main class="narrow">
    <header><p class="quiet">Boggle feedback · <bdi>${run.run}</bdi></p>
    <h1><bdi>${student.student}</bdi> ${studentBadges(student)}</h1></header>
    ${headline(student)}${student.overrides.map(overrideNote)}${statusNote(student)}${lateness(run, student)}
    ${student.violations.length > 0 && html`<section><h2>Exam rules</h2>${violationList(student)}</section>`}
    ${diagnoses.length > 0 && html`<section><h2>What to look at</h2>${diagnoses}</section>`}
    ${compilerLog(student)}
    ${student.results.length > 0 && caseList(run, student, hideCases)}${programFiles(student)}
    </main>`;
  return page(`Boggle feedback: ${student.student}`, body, assets);
}

function headline({ mark, earned, passed, cases, results }: MarkedStudent): Content {
  if (mark === null) return false;
  const facts: Fact[] = [{ label: 'Your mark', value: outOf(mark, 100) }];
  if (results.length > 0) {
    if (earned !== null && earned !== mark) facts.push({ label: 'Output alone', value: outOf(earned, 100) });
    facts.push({ label: 'Cases passed', value: outOf(passed, cases) });
  }
  return factRow(facts);
}

const outOf = (value: number, whole: number): Html => html`${figure(value)}<small> / ${whole}</small>`;

function statusNote({ status, message, files, results, passed, cases }: MarkedStudent): Content {
  const note = (title: string, text: Content): Html => html`<p class="note bad"><b>${title}</b> ${text}</p>`;
  switch (status) {
    case 'marked':
      if (cases === 0 || passed !== cases) return false;
      return html`<p class="note good">Your program printed the right report on every case.</p>`;
    case 'no-submission':
      return note('No program was found.', [
        message,
        files.length > 0 && html`<br>Files received: ${fileNames(files)}`,
      ]);
    case 'compile-error':
      return note('Your program did not compile,', 'so it could not be run. The compiler’s messages are below.');
    case 'rule-violation':
      return note(
        'Your program breaks an exam rule, which earns no credit.',
        results.length > 0 && 'It was still run, so that you can see how it did.',
      );
    case 'error':
      // The message is for the instructor, and may name a case or a path.
      return note('Marking did not finish.', 'The fault is the grader’s, not yours. Please ask your instructor.');
  }
}

function caseList(run: MarkedRun, student: MarkedStudent, hideCases: boolean): Html {
  const lostFormMarks = student.results.some(({ outcome }) => outcome === 'form');
  const deduction = `Right verdicts in the wrong form lose ${figure(run.settings.formDeduction)}% of a case’s marks.`;
  return html`<section><h2>Cases</h2><div class="lines">${caseLines(run, student, hideCases)}</div>
    <p class="quiet">The marks beside the cases are rounded; your total is worked out from the exact ones.</p>
    ${lostFormMarks && html`<p class="quiet">${deduction}</p>`}
    ${closingNote(student, hideCases)}</section>`;
}

/** The line of a failed case opens to show why, unless the cases are hidden. */
function caseLines(run: MarkedRun, student: MarkedStudent, hideCases: boolean): Content {
  const totalWeight = run.cases.reduce((sum, { weight }) => sum + weight, 0);
  return run.cases.map((markedCase, index) => {
    const result = student.results[index];
    if (!result) return false;
    const name = hideCases ? `Case ${index + 1}` : markedCase.name;
    const worth = totalWeight > 0 ? (100 * markedCase.weight) / totalWeight : 0;
    const line = html`<bdi>${name}</bdi><span>${outcomeBadge(result.outcome)}</span>
      <span class="number">${figure(worth * result.credit)} / ${figure(worth)}</span>`;
    if (hideCases || result.outcome === 'match') return html`<div class="line">${line}</div>`;
    const why = [whatWentWrong(result), caseFiles(markedCase)];
    return html`<details><summary class="line">${line}</summary><div class="inside">${why}</div></details>`;
  });
}

function closingNote({ passed, cases }: MarkedStudent, hideCases: boolean): Content {
  if (hideCases) return html`<p class="quiet">The cases themselves are kept secret.</p>`;
  return passed < cases && differenceKey;
}
