import type { CaseResult } from '../../../marking/marks/marked-run.ts';
import { type Content, html } from '../html.ts';

/** By the runners' own words for each. */
const MEANINGS: ReadonlyMap<string, string> = new Map([
  ['segmentation fault', 'it used memory that is not its own, such as a null pointer or a place outside an array'],
  ['aborted', 'it was stopped by abort, a failed assert, or a check that found memory overwritten'],
  ['division by zero or overflow', 'the result of a division or a remainder does not exist'],
  ['illegal instruction', 'it reached code that cannot be run'],
  ['wrote more to files than the limit allows', 'the report belongs on standard output'],
]);

/**
 * How a program crashed, without saying on which case. A program can raise any signal that it likes, and so spell out
 * something of a case: only the words above are ever shown.
 */
export function crashKinds(results: readonly CaseResult[]): Content {
  const details = results.flatMap(({ ending }) => (ending.kind === 'crash' ? ending.detail : []));
  const kinds = [...MEANINGS].filter(([detail]) => details.includes(detail));
  return [
    kinds.map(([detail, meaning]) => html`<p>The kind of crash: <b>${detail}</b> (${meaning}).</p>`),
    details.some((detail) => !MEANINGS.has(detail)) && html`<p>The kind of crash: <b>ended by a signal</b>.</p>`,
  ];
}
