import c from 'refractor/c';
import { refractor } from 'refractor/core';
import cpp from 'refractor/cpp';
import java from 'refractor/java';
import python from 'refractor/python';
import type { LanguageId } from '../../../../assignment/course.ts';
import { type Content, html } from '../../html.ts';

for (const grammar of [c, cpp, java, python]) refractor.register(grammar);

type Piece = ReturnType<typeof refractor.highlight>['children'][number];
type Style = (text: string) => Content;

// One-letter elements and no classes, since a class page holds hundreds of programs.
const bold: Style = (text) => html`<b>${text}</b>`;
const quoted: Style = (text) => html`<q>${text}</q>`;
const styles: Readonly<Record<string, Style>> = {
  keyword: bold,
  'directive-hash': bold,
  string: quoted,
  char: quoted,
  comment: (text) => html`<i>${text}</i>`,
};

/** Lines of source with their keywords, strings and comments picked out. No element runs from one line into the next. */
export function highlightedLines(lines: readonly string[], language: LanguageId): Content[] {
  let line: Content[] = [];
  const highlighted = [line];

  function add(piece: Piece, style: Style): void {
    if (piece.type === 'element') {
      const kinds = String(piece.properties.className).split(',');
      const ownStyle = kinds.map((kind) => styles[kind]).find((each) => each !== undefined);
      for (const child of piece.children) add(child, ownStyle ?? style);
    }
    if (piece.type !== 'text') return;
    for (const [index, text] of piece.value.split('\n').entries()) {
      if (index > 0) {
        line = [];
        highlighted.push(line);
      }
      if (text) line.push(style(text));
    }
  }

  for (const piece of refractor.highlight(lines.join('\n'), language).children) add(piece, (text) => text);
  return highlighted;
}
