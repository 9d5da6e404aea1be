import { plural } from '../../../engine/wording.ts';
import type { MarkedRun, MarkedStudent } from '../../../marking/marks/marked-run.ts';
import { figure } from '../figures.ts';
import { type Content, type Html, html } from '../html.ts';
import { outcomeBadge, whatWentWrong } from './marked-case.ts';
import { mistakeNames } from './mistake-names.ts';
import {
  compilerLog,
  diagnosisWithExample,
  fileNames,
  lateness,
  overrideNote,
  studentBadges,
  violationList,
} from './student-work.ts';

/** Whoever fails many cases mostly fails them one way, and every difference of every case would slow a large page. */
const DIFFERENCES_PER_STUDENT = 25;

/** One student on the class page: a line that opens to show their work. `index` is their place in the run. */
export function studentLine(run: MarkedRun, student: MarkedStudent, index: number): Html {
  const { mark, message, files, overrides, violations, diagnoses } = student;
  const mistakes = new Set(diagnoses.map(({ id }) => mistakeNames[id]));
  return html`<details><summary class="line student"><bdi>${student.student}</bdi>
    <span>${studentBadges(student)} <span class="quiet">${[...mistakes].join(' · ')}</span></span>
    <span class="number">${mark === null ? '–' : figure(mark)}</span></summary><div class="inside" id="student-${index}">
    <p>${casesPassed(student)}
    ${files.length > 0 && html`<span class="quiet">Files: ${fileNames(files)}</span>`}</p>
    ${message && html`<p class="note bad">${message}</p>`}${lateness(run, student)}${overrides.map(overrideNote)}
    ${violations.length > 0 && violationList(student)}${diagnoses.map(diagnosisWithExample)}
    ${compilerLog(student)}${failedCases(run, student)}</div></details>`;
}

function casesPassed({ results, passed, cases, earned }: MarkedStudent): Content {
  if (results.length === 0 || earned === null) return false;
  return `Passed ${passed} of ${plural(cases, 'case')}; the output alone earns ${figure(earned)}.`;
}

function failedCases(run: MarkedRun, { results, passed, cases }: MarkedStudent): Content {
  const failed = cases - passed;
  const differencesPerCase = Math.max(1, Math.floor(DIFFERENCES_PER_STUDENT / failed));
  return results.map((result, index) => {
    if (result.outcome === 'match') return false;
    const link = html`<a href="#case-${index}">${run.cases[index]?.name}</a>`;
    const differences = result.differences.slice(0, differencesPerCase);
    return html`<h3>${link} ${outcomeBadge(result.outcome)}</h3>${whatWentWrong({ ...result, differences })}`;
  });
}
