import type { CaseResult } from '../../../marking/marks/marked-run.ts';
import { crashesIn } from '../../../marking/output/ending.ts';
import { type Content, html } from '../html.ts';

/** By the runners' own words for each. */
const MEANINGS: ReadonlyMap<string, string> = new Map([
  ['segmentation fault', 'it used memory that is not its own, such as a null pointer or a place outside an array'],
  ['aborted', 'it was stopped by abort, a failed assert, or a check that found memory overwritten'],
  ['division by zero or overflow', 'the result of a division or a remainder does not exist'],
  ['illegal instruction', 'it reached code that cannot be run'],
  ['wrote more to files than the limit allows', 'the report belongs on standard output'],
]);

/** How a program crashed, without saying on which case. */
export function crashKinds(results: readonly CaseResult[]): Content {
  return [...new Set(crashesIn(results))].map((kind) => {
    const meaning = MEANINGS.get(kind);
    return html`<p>The kind of crash: <b>${kind}</b>${meaning && ` (${meaning})`}.</p>`;
  });
}
