// The class page's counts of students who have something in common.
import type { MarkedRun, MarkedStudent } from '../../../../marking/marks/marked-run.ts';
import { isMarkedAsMended } from '../../../../marking/marks/mending-text.ts';
import { bar, figure } from '../../figures.ts';
import { type Content, type Html, html } from '../../html.ts';
import { mistakeNames } from '../mistake-names.ts';
import { statusNames } from '../student-work.ts';
import { type LinkTo, linksTo } from './student-link.ts';

interface Group {
  readonly title: string;
  /** A link to each member. */
  readonly links: readonly Html[];
}

const FLAGGED_STATUSES = ['error', 'no-submission', 'compile-error', 'rule-violation'] as const;

export function commonestMistakes(run: MarkedRun, linkTo: LinkTo): Content {
  const ids = new Set(run.students.flatMap(({ diagnoses }) => diagnoses.map(({ id }) => id)));
  const groups = [...ids]
    .sort()
    .map((id) => groupOf(run, linkTo, mistakeNames[id], ({ diagnoses }) => diagnoses.some((each) => each.id === id)));
  groups.sort((a, b) => b.links.length - a.links.length);
  return section(run, 'mistakes', 'Commonest mistakes', groups);
}

export function flagged(run: MarkedRun, linkTo: LinkTo): Content {
  return section(run, 'flagged', 'Flagged', [
    ...FLAGGED_STATUSES.map((status) =>
      groupOf(run, linkTo, statusNames[status], (student) => student.status === status),
    ),
    groupOf(run, linkTo, 'Marked after mending', isMarkedAsMended),
    groupOf(run, linkTo, 'Late', (student) => student.late),
    groupOf(run, linkTo, 'Adjusted by an override', (student) => student.overrides.length > 0),
    groupOf(run, linkTo, 'File replaced by hand', (student) => student.replacedByHand),
  ]);
}

function groupOf(
  { students }: MarkedRun,
  linkTo: LinkTo,
  title: string,
  belongs: (student: MarkedStudent) => boolean,
): Group {
  return { title, links: linksTo(students, linkTo, belongs) };
}

/** An empty group is left out, and so is a section with no other. */
function section({ students }: MarkedRun, id: string, heading: string, groups: readonly Group[]): Content {
  const lines = groups.filter(({ links }) => links.length > 0).map((group) => groupLine(group, students.length));
  if (lines.length === 0) return false;
  return html`<section id="${id}"><h2>${heading}</h2><div class="lines">${lines}</div></section>`;
}

/** A line that opens to name the students it counts. */
function groupLine({ title, links }: Group, classSize: number): Html {
  return html`<details><summary class="line"><span>${title}</span>${bar(links.length, classSize)}
    <span class="number">${figure(links.length)}</span></summary><ul class="inside names">${links}</ul></details>`;
}
