import { assignmentFolder, withShortPaths } from '../../client/assignments/assignment-folder.ts';
import type { MarkedAgain } from '../../client/index.ts';
import { plural } from '../../engine/wording.ts';
import { type Content, type Html, html } from '../../views/html/html.ts';
import { address } from '../addresses.ts';
import { nameOf } from '../assignments/assignment-page.ts';
import { faultNote } from '../frame/parts.ts';

export function anotherAssignmentNote(assignment: string | undefined, doubts: readonly string[]): Content {
  if (doubts.length === 0) return false;
  return html`<div class="note bad" role="alert"><b><bdi>${assignment}</bdi> does not look like this run's assignment.</b>
    If you go on, every student of the run is marked by it, and its overrides.csv is applied.
    Marking again with the right assignment does not withdraw those overrides.
    <ul>${doubts.map((doubt) => html`<li>${doubt}</li>`)}</ul></div>`;
}

export function overrideChangesNote(changes: MarkedAgain['overrideChanges']): Content {
  if (changes.length === 0) return false;
  const items = changes.map(
    ({ student, from, to }) => html`<li><bdi>${student}</bdi>: from <bdi>${from}</bdi> to <bdi>${to}</bdi></li>`,
  );
  return html`<div class="note warn"><b>The overrides of ${plural(changes.length, 'student')} would change,</b>
    by the assignment's overrides.csv.<ul>${items}</ul></div>`;
}

/** `fault` may have a line for each case. */
export function unfitCasesNote(root: string, assignment: string, fault: string): Html {
  const sentence = html`<b>The cases of <bdi>${nameOf(root, assignment)}</bdi> do not fit its settings, or cannot be read,</b> so nothing can be marked with it. <a href="${address('/assignment/cases', { assignment })}">Go to its Cases tab</a> to see why, or to write new cases.`;
  const details = withShortPaths(fault, assignmentFolder(root, assignment));
  return html`${faultNote(sentence)}<details class="more-notices"><summary>Details</summary>
    <p class="note notice">${details}</p></details>`;
}
