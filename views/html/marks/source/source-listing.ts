import type { LanguageId } from '../../../../assignment/course.ts';
import { plural } from '../../../../engine/wording.ts';
import { sourceLines } from '../../../../marking/similar/source-lines.ts';
import { clipped } from '../../clipped.ts';
import { type Content, type Html, html } from '../../html.ts';
import { highlightedLines } from './highlighted-lines.ts';

const MOST_LINES = 1500;
const LONGEST_LINE = 2000;
const MOST_CHARACTERS = 60_000;

/** A student's source file, with line numbers and highlighting. `marked` holds line numbers, from 1. */
export function sourceListing(
  source: string,
  marked: ReadonlySet<number> = new Set(),
  language: LanguageId = 'c',
): Html {
  const { rows, note } = numberedRows(source, language);
  const shown = rows.map((row, index) => [marked.has(index + 1) ? html`<mark>${row}</mark>` : row, '\n']);
  return html`<pre class="source" tabindex="0">${shown}</pre>${note}`;
}

/** A line that a link can lead to, with something said below it. */
export interface Annotation {
  readonly line: number;
  readonly id: string;
  readonly below: Content;
}

export function annotatedListing(source: string, annotations: readonly Annotation[], language: LanguageId): Html {
  const { rows, note } = numberedRows(source, language);
  const shown = rows.map((row, index) => {
    const annotation = annotations.find(({ line }) => line === index + 1);
    if (!annotation) return [row, '\n'];
    return [html`<mark id="${annotation.id}">${row}</mark>`, '\n', annotation.below];
  });
  return html`<pre class="source annotated" tabindex="0"><code>${shown}</code></pre>${note}`;
}

export const isLineShown = (source: string, line: number): boolean =>
  line >= 1 && line <= linesToShow(sourceLines(source)).length;

/** `note` says what was left out of a long file. */
function numberedRows(source: string, language: LanguageId): { rows: Html[]; note: Content } {
  const lines = sourceLines(source);
  const shown = linesToShow(lines);
  // The stylesheet writes each number into the empty span, so that numbers are not copied with the text.
  const rows = highlightedLines(shown, language).map((line) => html`<span></span>${line}`);
  const leftOut = lines.length - shown.length;
  const note = leftOut > 0 && html`<p class="quiet">Too long to show in full: ${plural(leftOut, 'line')} left out.</p>`;
  return { rows, note };
}

function linesToShow(lines: readonly string[]): string[] {
  const shown: string[] = [];
  let characters = 0;
  for (const whole of lines.slice(0, MOST_LINES)) {
    const line = clipped(whole, LONGEST_LINE);
    characters += line.length;
    if (characters > MOST_CHARACTERS) break;
    shown.push(line);
  }
  return shown;
}
