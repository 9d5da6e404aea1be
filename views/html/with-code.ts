import { type Content, html } from './html.ts';

/** A message with what it has between backticks set as code. All of it stays text. */
export function withCode(message: string): Content {
  // Splitting on a group leaves the groups at the odd places.
  return message.split(/`([^`]+)`/).map((piece, index) => (index % 2 === 1 ? html`<code>${piece}</code>` : piece));
}
