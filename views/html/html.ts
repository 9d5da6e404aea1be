import { visible } from '../../engine/wording.ts';

/** Markup that is safe to write out. A plain string is always text. */
export class Html {
  readonly markup: string;

  constructor(markup: string) {
    this.markup = markup;
  }
}

/** `false`, `null` and `undefined` are nothing, so that `condition && html` works. */
export type Content = Html | string | number | false | null | undefined | readonly Content[];

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };
// Browsers drop or obey control and direction characters, so those are spelt out. Line ends and tabs stay.
const OBEYED = /[\u202a-\u202e\u2066-\u2069]|(?![\n\t])\p{Cc}/gu;

function markupOf(content: Content): string {
  if (content instanceof Html) return content.markup;
  if (Array.isArray(content)) return content.map(markupOf).join('');
  if (content === false || content === null || content === undefined) return '';
  return visible(String(content), OBEYED).replace(/[&<>"']/g, (character) => ENTITIES[character] ?? character);
}

const unindented = (markup: string): string => markup.replace(/\n\s+/g, '\n');

/** A template whose values are escaped, for text and for quoted attributes. Its own indentation is dropped. */
export function html(parts: TemplateStringsArray, ...values: Content[]): Html {
  const pieces = parts.map((part, index) => unindented(part) + markupOf(values[index]));
  return new Html(pieces.join(''));
}

/** Data for a page's script. With no `<` left in it, nothing can end the element. */
export function jsonBlock(value: unknown): Html {
  const json = JSON.stringify(value).replaceAll('<', '\\u003c');
  return new Html(`<script type="application/json">${json}</script>\n`);
}
