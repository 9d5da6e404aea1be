import { plural } from '../../../engine/wording.ts';
import type { MarkedRun } from '../../../marking/marks/marked-run.ts';
import { isWaived } from '../../../marking/marks/overrides/waivers.ts';
import { skillGapText } from '../../marks/skill-gaps.ts';
import { type Bin, factRow, figure, histogram } from '../figures.ts';
import { type Content, type Html, html } from '../html.ts';
import { type PageAssets, page } from '../shell.ts';
import { passRates } from './class/pass-rates.ts';
import { reviewList } from './class/review-list.ts';
import { skillRates } from './class/skill-rates.ts';
import { commonestMistakes, flagged } from './class/student-groups.ts';
import { studentLine } from './class/student-line.ts';
import { differenceKey } from './differences.ts';
import { similarPrograms } from './similar-programs.ts';

const FULL_MARKS = 100;
const BIN_WIDTH = 10;

/** The instructor's page for a marked run. */
export function classPage(run: MarkedRun, assets: PageAssets): string {
  const marks = run.students.flatMap(({ mark }) => mark ?? []).sort((a, b) => a - b);
  const studentLines = run.students.map((student, index) => studentLine(run, student, index));
  const body = html`<main>
    <header><p class="quiet">Boggle marks · ${plural(run.cases.length, 'case')}</p><h1><bdi>${run.run}</bdi></h1></header>
    ${headline(run, marks)}${unmarkedWarning(run)}${latenessWarning(run)}${skillGapWarning(run)}${reviewList(run)}
    <div class="columns">
    <div><section><h2>Marks</h2>${histogram(markBins(marks))}</section>${skillRates(run)}${commonestMistakes(run)}${flagged(run)}</div>
    ${passRates(run)}</div>
    ${similarPrograms(run)}
    <section id="students"><h2>Students</h2>
    <p class="quiet">Beside each mark are the parts that lost or gained points. Open a line for the whole sum and the source.</p>
    <div class="lines">${studentLines}</div>
    ${differenceKey}</section></main>`;
  return page(`Boggle marks: ${run.run}`, body, assets);
}

function headline({ students }: MarkedRun, sortedMarks: readonly number[]): Html {
  return factRow([
    { label: 'Students', value: figure(students.length) },
    { label: 'Mean', value: meanOf(sortedMarks) },
    { label: 'Median', value: meanOf(middleOf(sortedMarks)) },
    { label: 'Full marks', value: figure(sortedMarks.filter((mark) => mark >= FULL_MARKS).length) },
    { label: 'Late', value: figure(students.filter((student) => student.late).length) },
  ]);
}

function meanOf(marks: readonly number[]): string {
  if (marks.length === 0) return '–';
  return figure(marks.reduce((sum, mark) => sum + mark, 0) / marks.length);
}

/** The middle mark, or the middle two. */
function middleOf(sortedMarks: readonly number[]): number[] {
  const middle = (sortedMarks.length - 1) / 2;
  return sortedMarks.slice(Math.floor(middle), Math.ceil(middle) + 1);
}

/** Full marks have a bin of their own. */
function markBins(marks: readonly number[]): Bin[] {
  const bins: Bin[] = [];
  for (let from = 0; from < FULL_MARKS; from += BIN_WIDTH) {
    const to = from + BIN_WIDTH;
    const count = marks.filter((mark) => mark >= from && mark < to).length;
    bins.push({ from, range: `${from} to under ${to}`, count });
  }
  const count = marks.filter((mark) => mark >= FULL_MARKS).length;
  return [...bins, { from: FULL_MARKS, range: String(FULL_MARKS), count }];
}

function unmarkedWarning({ students }: MarkedRun): Content {
  const unmarked = students.filter(({ mark }) => mark === null).length;
  if (unmarked === 0) return false;
  return html`<p class="note bad"><b>${plural(unmarked, 'student')} could not be marked,</b> through no fault of theirs.
    The mean, median and chart leave them out. Run <code>mark</code> again.</p>`;
}

function skillGapWarning({ skillGaps = [] }: MarkedRun): Content {
  if (skillGaps.length === 0) return false;
  return html`<p class="note warn"><b>The cases cannot assess every skill.</b>
    ${skillGaps.some(({ leftOut }) => leftOut) && 'The other skills share their weight.'}
    <code>audit --fix</code> adds cases.${skillGaps.map((gap) => html`<br>${skillGapText(gap)}`)}</p>`;
}

function latenessWarning({ students, settings }: MarkedRun): Content {
  const late = students.filter((student) => student.late && !isWaived(student, 'late')).length;
  if (late === 0 || settings.latePenalty !== undefined) return false;
  return html`<p class="note warn"><b>${plural(late, 'student')} handed in late, and no late penalty is set.</b>
    Late work has lost nothing. To take some off, set <code>latePenalty</code> in <code>assignment.yaml</code>.</p>`;
}
