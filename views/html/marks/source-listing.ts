import { type Html, html } from '../html.ts';

/** A student's source file, with line numbers and highlighting. */
export function sourceListing(source: string): Html {
  return html`<pre tabindex="0">${source}</pre>`;
}
