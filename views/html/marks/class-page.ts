import { plural } from '../../../engine/wording.ts';
import type { DiagnosisId } from '../../../marking/diagnosis/diagnose.ts';
import type { MarkedRun, MarkedStudent } from '../../../marking/marks/marked-run.ts';
import { type Bin, bar, facts, figure, histogram } from '../figures.ts';
import { type Content, type Html, html } from '../html.ts';
import type { PageAssets } from '../shell.ts';
import { page } from '../shell.ts';
import { differenceKey } from './differences.ts';
import { caseFiles, outcomeBadge, whatWentWrong } from './marked-case.ts';
import { mistakeNames } from './mistake-names.ts';
import {
  compilerLog,
  diagnosisWithExample,
  isWaived,
  lateness,
  overrideNote,
  statusNames,
  studentBadges,
  violationList,
} from './student-work.ts';

const diffLinesAStudent = 25;

/** The instructor's page for a marked run. */
export function classPage(run: MarkedRun, assets: PageAssets): string {
  const marks = run.students.flatMap(({ mark }) => mark ?? []).sort((a, b) => a - b);
  const body = html`<main>
    <header><p class="quiet">Boggle marks · ${plural(run.cases.length, 'case')}</p><h1><bdi>${run.run}</bdi></h1></header>
    ${headline(run, marks)}${warnings(run)}
    <div class="columns">
    <div><section><h2>Marks</h2>${histogram(markBins(marks))}</section>${commonestMistakes(run)}${flagged(run)}</div>
    ${passRates(run)}</div>
    <section><h2>Students</h2><div class="lines">${run.students.map((student, i) => studentLine(run, student, i))}</div>
    ${differenceKey}</section></main>`;
  return page(`Boggle marks: ${run.run}`, body, assets);
}

function headline({ students }: MarkedRun, marks: number[]): Html {
  const mean = (values: number[]): string =>
    values.length > 0 ? figure(values.reduce((sum, value) => sum + value, 0) / values.length) : '–';
  return facts([
    ['Students', figure(students.length)],
    ['Mean', mean(marks)],
    ['Median', mean(marks.slice((marks.length - 1) >> 1, (marks.length >> 1) + 1))],
    ['Full marks', figure(marks.filter((mark) => mark >= 100).length)],
    ['Late', figure(students.filter((student) => student.late).length)],
  ]);
}

const markBins = (marks: number[]): Bin[] =>
  Array.from({ length: 11 }, (_, bin) => ({
    from: bin * 10,
    range: bin === 10 ? '100' : `${bin * 10} to under ${bin * 10 + 10}`,
    count: marks.filter((mark) => Math.min(10, Math.floor(mark / 10)) === bin).length,
  }));

function warnings({ students, settings }: MarkedRun): Content {
  const unmarked = students.filter(({ mark }) => mark === null).length;
  const late = students.filter((student) => student.late && !isWaived(student, 'late')).length;
  return [
    unmarked > 0 &&
      html`<p class="note bad"><b>${plural(unmarked, 'student')} could not be marked,</b> through no fault of theirs.
        The mean, median and chart leave them out. Run <code>mark</code> again.</p>`,
    late > 0 &&
      settings.latePenalty === undefined &&
      html`<p class="note warn"><b>${plural(late, 'student')} handed in late, and no late penalty is set.</b>
        Late work has lost nothing. A penalty goes in <code>marking.json</code>.</p>`,
  ];
}

/** A line that opens to name the students it counts, or nothing when there are none. */
function group(
  { students }: MarkedRun,
  title: string,
  belongs: (student: MarkedStudent) => boolean,
): { count: number; line: Content } {
  const links = students.flatMap((student, i) =>
    belongs(student) ? html`<li><a href="#student-${i}">${student.student}</a></li>` : [],
  );
  const line = html`<details><summary class="line"><span>${title}</span>${bar(links.length, students.length)}
    <span class="number">${figure(links.length)}</span></summary><ul class="inside names">${links}</ul></details>`;
  return { count: links.length, line: links.length > 0 && line };
}

function commonestMistakes(run: MarkedRun): Content {
  const ids = new Set<DiagnosisId>(run.students.flatMap((student) => student.diagnoses.map(({ id }) => id)));
  const lines = [...ids]
    .sort()
    .map((id) => group(run, mistakeNames[id], (student) => student.diagnoses.some((each) => each.id === id)))
    .sort((a, b) => b.count - a.count)
    .map(({ line }) => line);
  return (
    lines.length > 0 &&
    html`<section id="mistakes"><h2>Commonest mistakes</h2><div class="lines">${lines}</div></section>`
  );
}

function flagged(run: MarkedRun): Content {
  const groups = [
    ...(['error', 'no-submission', 'compile-error', 'rule-violation'] as const).map((status) =>
      group(run, statusNames[status], (student) => student.status === status),
    ),
    group(run, 'Late', (student) => student.late),
    group(run, 'Adjusted by an override', (student) => student.overrides.length > 0),
  ];
  const lines = groups.map(({ line }) => line);
  return lines.some(Boolean) && html`<section id="flagged"><h2>Flagged</h2><div class="lines">${lines}</div></section>`;
}

function passRates({ cases, students }: MarkedRun): Html {
  const ran = students.filter(({ results }) => results.length > 0);
  const lines = cases
    .map((each, i) => ({ each, i, passed: ran.filter(({ results }) => results[i]?.outcome === 'match').length }))
    .sort((a, b) => a.passed - b.passed)
    .map(({ each, i, passed }) => {
      // 100% and 0% are kept for all and none.
      const share =
        passed === 0 || passed === ran.length
          ? Math.sign(passed) * 100
          : Math.min(99, Math.max(1, Math.round((100 * passed) / ran.length)));
      return html`<details><summary class="line"><bdi>${each.name}</bdi>${bar(passed, ran.length)}
        <span class="number">${ran.length > 0 ? `${share}%` : '–'}</span></summary><div class="inside" id="case-${i}">
        <p>Passed by ${figure(passed)} of ${figure(ran.length)}. Weight ${figure(each.weight)}.</p>${caseFiles(each)}</div></details>`;
    });
  return html`<section id="cases"><h2>Pass rate by case</h2><div class="lines">${lines}</div>
    <p class="quiet">Hardest first. Exact matches, among the ${plural(ran.length, 'program')} that ran.</p></section>`;
}

function studentLine(run: MarkedRun, student: MarkedStudent, index: number): Html {
  const { mark, earned, passed, cases, results, message, files } = student;
  // Whoever fails many cases mostly fails them one way, and every line of every diff would slow a large page.
  const linesEach = Math.max(1, Math.floor(diffLinesAStudent / (cases - passed)));
  const failures = results.map(
    (result, i) =>
      result.outcome !== 'match' &&
      html`<h3><a href="#case-${i}">${run.cases[i]?.name}</a> ${outcomeBadge(result.outcome)}</h3>${whatWentWrong({ ...result, differences: result.differences.slice(0, linesEach) })}`,
  );
  const mistakes = student.diagnoses.map(({ id }) => mistakeNames[id]);
  return html`<details><summary class="line student"><bdi>${student.student}</bdi>
    <span>${studentBadges(student)} <span class="quiet">${[...new Set(mistakes)].join(' · ')}</span></span>
    <span class="number">${mark === null ? '–' : figure(mark)}</span></summary><div class="inside" id="student-${index}">
    <p>${results.length > 0 && earned !== null && `Passed ${passed} of ${plural(cases, 'case')}; the output alone earns ${figure(earned)}.`}
    ${files.length > 0 && html`<span class="quiet">Files: ${files.slice(0, 20).join(', ')}${files.length > 20 && ', …'}</span>`}</p>
    ${message && html`<p class="note bad">${message}</p>`}${lateness(run, student)}${student.overrides.map(overrideNote)}
    ${student.violations.length > 0 && violationList(student)}${student.diagnoses.map(diagnosisWithExample)}
    ${compilerLog(student)}${failures}</div></details>`;
}
