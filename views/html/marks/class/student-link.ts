import type { MarkedStudent } from '../../../../marking/marks/marked-run.ts';
import { type Html, html } from '../../html.ts';

/** `index` is the student's place in the run. */
export type LinkTo = (student: MarkedStudent, index: number) => Html;

/** On the class page. The target lies inside their line, so a browser opens the line. */
export const studentLink = ({ student }: MarkedStudent, index: number): Html =>
  html`<a href="#student-${index}"><bdi>${student}</bdi></a>`;

/** An item for each student who belongs, in the run's order. */
export function linksTo(
  students: readonly MarkedStudent[],
  linkTo: LinkTo,
  belongs: (student: MarkedStudent) => boolean,
): Html[] {
  return students.flatMap((student, index) => (belongs(student) ? html`<li>${linkTo(student, index)}</li>` : []));
}
