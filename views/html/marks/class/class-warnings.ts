import { plural } from '../../../../engine/wording.ts';
import type { MarkedRun } from '../../../../marking/marks/marked-run.ts';
import { isWaived } from '../../../../marking/marks/overrides/waivers.ts';
import { skillGapText } from '../../../marks/skill-gaps.ts';
import { type Content, html } from '../../html.ts';

/** What to do about each warning: a command on the class page, and a link in the console. */
export interface Remedies {
  readonly markAgain: Content;
  readonly addCases: Content;
  readonly setLatePenalty: Content;
}

export const classWarnings = (run: MarkedRun, remedies: Remedies): Content[] =>
  [unmarkedWarning, latenessWarning, skillGapWarning].map((warning) => warning(run, remedies));

function unmarkedWarning({ students }: MarkedRun, { markAgain }: Remedies): Content {
  const unmarked = students.filter(({ mark }) => mark === null).length;
  if (unmarked === 0) return false;
  return html`<p class="note bad"><b>${plural(unmarked, 'student')} could not be marked,</b> through no fault of theirs.
    The mean, median and chart leave them out. ${markAgain}</p>`;
}

function skillGapWarning({ skillGaps = [] }: MarkedRun, { addCases }: Remedies): Content {
  if (skillGaps.length === 0) return false;
  return html`<p class="note warn"><b>The cases cannot assess every skill.</b>
    ${skillGaps.some(({ leftOut }) => leftOut) && 'The other skills share their weight.'}
    ${addCases}${skillGaps.map((gap) => html`<br>${skillGapText(gap)}`)}</p>`;
}

function latenessWarning({ students, settings }: MarkedRun, { setLatePenalty }: Remedies): Content {
  const late = students.filter((student) => student.late && !isWaived(student, 'late')).length;
  if (late === 0 || settings.latePenalty !== undefined) return false;
  return html`<p class="note warn"><b>${plural(late, 'student')} handed in late, and no late penalty is set.</b>
    Late work has lost nothing. To take some off, ${setLatePenalty}</p>`;
}
