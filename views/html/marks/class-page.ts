import { plural } from '../../../engine/wording.ts';
import type { MarkedRun } from '../../../marking/marks/marked-run.ts';
import { html } from '../html.ts';
import { type PageAssets, page } from '../shell.ts';
import { classCharts, headline } from './class/class-figures.ts';
import { classWarnings, type Remedies } from './class/class-warnings.ts';
import { reviewList } from './class/review-list.ts';
import { studentLine } from './class/student-line.ts';
import { studentLink } from './class/student-link.ts';
import { differenceKey } from './differences.ts';
import { similarPrograms } from './similar-programs.ts';

const commands: Remedies = {
  markAgain: html`Run <code>mark</code> again.`,
  addCases: html`<code>audit --fix</code> adds cases.`,
  setLatePenalty: html`set <code>latePenalty</code> in <code>assignment.yaml</code>.`,
};

/** The instructor's page for a marked run. */
export function classPage(run: MarkedRun, assets: PageAssets): string {
  const studentLines = run.students.map((student, index) => studentLine(run, student, index));
  const body = html`<main>
    <header><p class="quiet">Boggle marks · ${plural(run.cases.length, 'case')}</p><h1><bdi>${run.run}</bdi></h1></header>
    ${headline(run.students)}${classWarnings(run, commands)}${reviewList(run)}
    ${classCharts(run, studentLink)}
    ${similarPrograms(run)}
    <section id="students"><h2>Students</h2>
    <p class="quiet">Beside each mark are the parts that lost or gained points. Open a line for the whole sum and the source.</p>
    <div class="lines">${studentLines}</div>
    ${differenceKey}</section></main>`;
  return page(`Boggle marks: ${run.run}`, body, assets);
}
