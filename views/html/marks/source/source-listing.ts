import type { LanguageId } from '../../../../assignment/course.ts';
import { plural } from '../../../../engine/wording.ts';
import { sourceLines } from '../../../../marking/similar/source-lines.ts';
import { clipped } from '../../clipped.ts';
import { type Content, type Html, html } from '../../html.ts';
import { highlightedLines } from './highlighted-lines.ts';

const LONGEST_LINE = 2000;

/** How much of one file a page shows. */
export interface Room {
  readonly lines: number;
  readonly characters: number;
}

/** A class page holds hundreds of programs. */
const USUAL_ROOM: Room = { lines: 1500, characters: 60_000 };

/** A student's source file, with line numbers and highlighting. `marked` holds line numbers, from 1. */
export function sourceListing(
  source: string,
  marked: ReadonlySet<number> = new Set(),
  language: LanguageId = 'c',
  room = USUAL_ROOM,
): Html {
  const { rows, note } = numberedRows(source, language, room);
  const shown = rows.map((row, index) => [marked.has(index + 1) ? html`<mark>${row}</mark>` : row, '\n']);
  return html`<pre class="source" tabindex="0">${shown}</pre>${note}`;
}

/** A line that a link can lead to, with something said below it. */
export interface Annotation {
  readonly line: number;
  readonly id: string;
  readonly below: Content;
}

export function annotatedListing(
  source: string,
  annotations: readonly Annotation[],
  language: LanguageId,
  room = USUAL_ROOM,
): Html {
  const { rows, note } = numberedRows(source, language, room);
  const shown = rows.map((row, index) => {
    const annotation = annotations.find(({ line }) => line === index + 1);
    if (!annotation) return [row, '\n'];
    return [html`<mark id="${annotation.id}">${row}</mark>`, '\n', annotation.below];
  });
  return html`<pre class="source annotated" tabindex="0"><code>${shown}</code></pre>${note}`;
}

export const isLineShown = (source: string, line: number, room = USUAL_ROOM): boolean =>
  line >= 1 && line <= linesToShow(sourceLines(source), room).length;

/** `note` says what was left out of a long file. */
function numberedRows(source: string, language: LanguageId, room: Room): { rows: Html[]; note: Content } {
  const lines = sourceLines(source);
  const shown = linesToShow(lines, room);
  // The stylesheet writes each number into the empty span, so that numbers are not copied with the text.
  const rows = highlightedLines(shown, language).map((line) => html`<span></span>${line}`);
  const leftOut = lines.length - shown.length;
  const note = leftOut > 0 && html`<p class="quiet">Too long to show in full: ${plural(leftOut, 'line')} left out.</p>`;
  return { rows, note };
}

function linesToShow(lines: readonly string[], room: Room): string[] {
  const shown: string[] = [];
  let characters = 0;
  for (const whole of lines.slice(0, room.lines)) {
    const line = clipped(whole, LONGEST_LINE);
    characters += line.length;
    if (characters > room.characters) break;
    shown.push(line);
  }
  return shown;
}
