// How a class did as a whole.
import type { MarkedRun, StudentMark } from '../../../../marking/marks/marked-run.ts';
import { type Bin, factRow, figure, histogram } from '../../figures.ts';
import { type Html, html } from '../../html.ts';
import { passRates } from './pass-rates.ts';
import { skillRates } from './skill-rates.ts';
import { commonestMistakes, flagged } from './student-groups.ts';
import type { LinkTo } from './student-link.ts';

const FULL_MARKS = 100;
const BIN_WIDTH = 10;

type Students = readonly Pick<StudentMark, 'mark' | 'late'>[];

const marksOf = (students: Students): number[] => students.flatMap(({ mark }) => mark ?? []);

export function classCharts(run: MarkedRun, linkTo: LinkTo): Html {
  const marks = histogram(markBins(marksOf(run.students)));
  return html`<div class="columns">
    <div><section><h2>Marks</h2>${marks}</section>${skillRates(run, linkTo)}${commonestMistakes(run, linkTo)}${flagged(run, linkTo)}</div>
    ${passRates(run)}</div>`;
}

export function headline(students: Students): Html {
  const sortedMarks = marksOf(students).sort((a, b) => a - b);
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
