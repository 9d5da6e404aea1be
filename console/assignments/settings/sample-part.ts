import type { Draft } from '../../../client/assignments/edit-settings.ts';
import { sampleReport } from '../../../client/assignments/sample-report.ts';
import { GraderError } from '../../../client/index.ts';
import { plural } from '../../../engine/wording.ts';
import { type Content, type Html, html } from '../../../views/html/html.ts';
import { caseFiles } from '../../../views/html/marks/marked-case.ts';
import type { OpenAssignment } from '../assignment-page.ts';
import { fieldStates } from './form-state.ts';
import { faultInWords, fieldWording } from './wording.ts';

/** It also carries the state of every field, which the page's script puts in place. */
export function samplePart(assignment: OpenAssignment, draft: Draft): Html {
  return html`<div data-states="${JSON.stringify(fieldStates(draft))}">${sampleOrFault(assignment, draft)}</div>`;
}

const fault = (message: Content): Html => html`<p class="note notice bad">${message}</p>`;

export function faultLines({ faults }: Draft): string {
  const lines = faults.map((each) => {
    const name = each.path.join('.');
    return `${fieldWording[name]?.label ?? each.path.at(-1)}: ${faultInWords(each)}`;
  });
  return lines.join('\n');
}

function sampleOrFault({ folder, shorten }: OpenAssignment, draft: Draft): Html {
  if (draft.unreadable !== undefined) return fault(draft.unreadable);
  if (draft.faults.length > 0) return fault(`There is no report until this is mended.\n${faultLines(draft)}`);
  try {
    const sample = sampleReport(folder, draft.settings);
    return html`${caseFiles({ ...sample, name: 'sample', weight: 1 }, draft.settings)}
      ${reportFigure(sample.report, { first: 30, last: 10 })}
      ${sample.lacksDictionary && html`<p class="quiet">There is no dictionary yet, so the built-in English words stand in.</p>`}`;
  } catch (error) {
    if (!(error instanceof GraderError)) throw error;
    return fault(shorten(error.message));
  }
}

/** A long report keeps both ends, since the totals come last. */
export function reportFigure(report: string, { first, last }: { first: number; last: number }): Html {
  const lines = report.split(/(?<=\n)/).map(withEndShown);
  const leftOut = lines.length - first - last;
  const gap = html`<span class="left-out">… ${plural(leftOut, 'more line')} …</span>${'\n'}`;
  const shown = leftOut > 1 ? [lines.slice(0, first), gap, lines.slice(-last)] : lines;
  return html`<figure class="right-report"><figcaption>What a right program prints</figcaption>
    <pre tabindex="0">${['\n', shown]}</pre></figure>`;
}

function withEndShown(line: string): Content {
  const text = line.replace(/\n$/, '');
  const trimmed = text.trimEnd();
  const spaces = [...text.slice(trimmed.length)].map((space) => html`<span class="space">${space}</span>`);
  return [trimmed, spaces, line.endsWith('\n') && html`<span class="line-end"></span>${'\n'}`];
}
