import { courseOf } from '../../../assignment/course.ts';
import { languages } from '../../../assignment/languages.ts';
import { skillMeaningsUnder } from '../../../assignment/skills.ts';
import { plural } from '../../../engine/wording.ts';
import { stoppedEarlyLines } from '../../../marking/endless/stopped-early.ts';
import { ruleWordsOf } from '../../../marking/marks/findings.ts';
import type { MarkedRun, MarkedStudent } from '../../../marking/marks/marked-run.ts';
import { isMarkedAsMended } from '../../../marking/marks/mending-text.ts';
import { withoutExamples } from '../../../marking/marks/without-cases.ts';
import { figure } from '../figures.ts';
import { type Content, type Html, html } from '../html.ts';
import { type PageAssets, page } from '../shell.ts';
import { crashKinds } from './crash-kinds.ts';
import { differenceKey } from './differences.ts';
import { markSum } from './mark-sum.ts';
import { caseLines } from './marked-case.ts';
import { hintList, programFiles } from './source/hinted-source.ts';
import { standingNotes } from './standing-notes.ts';
import {
  compilerLog,
  diagnosisWithExample,
  fileNames,
  mendingNote,
  studentBadges,
  violationList,
} from './student-work.ts';

export interface FeedbackOptions {
  /** Leaves out every case's name, board, words and output. */
  readonly hideCases?: boolean;
}

/** One student's page. It reads nothing of `run.students`, `review` or `similar`, so it can say nothing of anyone else. */
export function feedbackPage(
  run: MarkedRun,
  marked: MarkedStudent,
  assets: PageAssets,
  { hideCases = false }: FeedbackOptions = {},
): string {
  const student = hideCases ? withoutExamples(marked) : marked;
  const body = html`<main class="narrow">
    <header><p class="quiet">Boggle feedback · <bdi>${run.run}</bdi></p>
    <h1><bdi>${student.student}</bdi> ${studentBadges(student)}</h1></header>
    ${statusNote(run, student)}${mendingNote(student, 'student')}${markAndSum(run, student)}${standingNotes(run, student)}
    ${student.violations.length > 0 && html`<section><h2>${ruleWordsOf(run).heading}</h2>${violationList(student)}</section>`}
    ${hintsSection(student)}${whatToLookAt(run, student, hideCases)}${compilerLog(student)}
    ${student.results.length > 0 && caseList(run, student, hideCases)}${programFiles(run, student)}
    </main>`;
  return page(`Boggle feedback: ${student.student}`, body, assets);
}

function markAndSum({ settings }: MarkedRun, { mark, parts }: MarkedStudent): Content {
  if (mark === null) return false;
  return html`<section><h2 class="mark">Your mark <b>${figure(mark)}</b> / 100</h2>
    ${markSum(mark, parts, skillMeaningsUnder(courseOf(settings)))}</section>`;
}

function hintsSection(student: MarkedStudent): Content {
  const list = hintList(student);
  return list && html`<section><h2>In your source</h2>${list}</section>`;
}

function whatToLookAt({ settings }: MarkedRun, { diagnoses, results }: MarkedStudent, hideCases: boolean): Content {
  const crashed = results.some(({ outcome }) => outcome === 'crash');
  if (diagnoses.length === 0 && !crashed) return false;
  const findings = diagnoses.map((diagnosis) =>
    hideCases
      ? html`<p class="lead diagnosis">${diagnosis.summary}</p>`
      : diagnosisWithExample(diagnosis, courseOf(settings).game),
  );
  return html`<section><h2>What to look at</h2>${findings}${crashKinds(results)}</section>`;
}

function statusNote(run: MarkedRun, student: MarkedStudent): Content {
  const { status, message, files, results, passed, cases } = student;
  const { language, file } = courseOf(run.settings).program;
  const note = (title: string, text: Content): Html => html`<p class="note bad"><b>${title}</b> ${text}</p>`;
  switch (status) {
    case 'marked':
      if (cases === 0 || passed !== cases || isMarkedAsMended(student)) return false;
      return html`<p class="note good">Your program printed the right report on every case.</p>`;
    case 'no-submission':
      return note('No program was found.', [
        message,
        html`<br>What was wanted is a ${languages[language].name} source file called <code>${file}</code>.`,
        files.length > 0 && html`<br>Files received: ${fileNames(files)}`,
      ]);
    case 'compile-error':
      if (student.mended)
        return note('Your program did not compile as it was handed in.', 'The compiler’s messages are below.');
      return note('Your program did not compile,', 'so it could not be run. The compiler’s messages are below.');
    case 'rule-violation':
      return note(
        `Your program breaks ${ruleWordsOf(run).one}, which earns no credit.`,
        results.length > 0 && 'It was still run, so that you can see how it did.',
      );
    case 'error':
      // The message is for the instructor, and may name a case or a path.
      return note('Marking did not finish.', 'The fault is the grader’s, not yours. Please ask your instructor.');
  }
}

function caseList(run: MarkedRun, student: MarkedStudent, hideCases: boolean): Html {
  const note = run.settings.scheme === 'cases' ? howCasesCount(run, student) : casesAsEvidence(student);
  const whose = isMarkedAsMended(student) && 'These are the results of the mended program. ';
  const stoppedEarly = stoppedEarlyLines(student.results).map((line) => html`<p>${line}</p>`);
  return html`<section><h2>Cases</h2><p class="quiet">${whose}${note}</p>${stoppedEarly}
    <div class="lines">${caseLines(run, student, { hideCases })}</div>${closingNote(student, hideCases)}</section>`;
}

function howCasesCount({ settings }: MarkedRun, { results }: MarkedStudent): string {
  const rounding = 'The marks beside the cases are rounded; your total is worked out from the exact ones.';
  if (!results.some(({ outcome }) => outcome === 'form')) return rounding;
  return `Right verdicts in the wrong form lose ${figure(settings.formDeduction)}% of a case’s marks. ${rounding}`;
}

function casesAsEvidence({ passed, cases }: MarkedStudent): string {
  const count = `The report was exactly right on ${passed} of ${plural(cases, 'case')}.`;
  if (passed === cases) return count;
  return `${count} Cases carry no marks of their own: what your program did right on any of them counts towards the skills above.`;
}

function closingNote({ passed, cases }: MarkedStudent, hideCases: boolean): Content {
  if (hideCases) return html`<p class="quiet">The cases themselves are kept secret.</p>`;
  return passed < cases && differenceKey;
}
