import { type Course, courseOf } from '../../../../assignment/course.ts';
import type { MarkedCase, MarkedRun } from '../../../../marking/marks/marked-run.ts';
import { bar, figure, percentage } from '../../figures.ts';
import { type Html, html } from '../../html.ts';
import { caseFiles } from '../marked-case.ts';
import { programsThatRan } from './programs-that-ran.ts';

interface PassRate {
  readonly markedCase: MarkedCase;
  /** The case's place in the run. */
  readonly index: number;
  /** How many programs passed it, and how many ran. */
  readonly passed: number;
  readonly ran: number;
}

/** The class page's list of cases. */
export function passRates({ cases, students, settings }: MarkedRun): Html {
  const whoRan = students.filter(({ results }) => results.length > 0);
  const rates = cases.map((markedCase, index): PassRate => {
    const passed = whoRan.filter(({ results }) => results[index]?.outcome === 'match').length;
    return { markedCase, index, passed, ran: whoRan.length };
  });
  rates.sort((a, b) => a.passed - b.passed);
  const lines = rates.map((rate) => caseLine(rate, courseOf(settings)));
  return html`<section id="cases"><h2>Pass rate by case</h2><div class="lines">${lines}</div>
    <p class="quiet">Hardest first. Exact matches, among the ${programsThatRan(whoRan)}.</p></section>`;
}

function caseLine({ markedCase, index, passed, ran }: PassRate, course: Course): Html {
  const counts = `Passed by ${figure(passed)} of ${figure(ran)}. Weight ${figure(markedCase.weight)}.`;
  return html`<details><summary class="line"><bdi>${markedCase.name}</bdi>${bar(passed, ran)}
    <span class="number">${percentage(passed, ran)}</span></summary><div class="inside" id="case-${index}">
    <p>${counts}</p>${caseFiles(markedCase, course)}</div></details>`;
}
