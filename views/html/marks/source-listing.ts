import type { LanguageId } from '../../../assignment/course.ts';
import { plural } from '../../../engine/wording.ts';
import { sourceLines } from '../../../marking/similar/source-lines.ts';
import { clipped } from '../clipped.ts';
import { type Html, html } from '../html.ts';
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
  const lines = sourceLines(source);
  const shown = linesToShow(lines);
  // The stylesheet writes each number into the empty span, so that numbers are not copied with the text.
  const rows = highlightedLines(shown, language).map((line, index) => {
    const row = html`<span></span>${line}`;
    return [marked.has(index + 1) ? html`<mark>${row}</mark>` : row, '\n'];
  });
  const leftOut = lines.length - shown.length;
  const note = leftOut > 0 && html`<p class="quiet">Too long to show in full: ${plural(leftOut, 'line')} left out.</p>`;
  return html`<pre class="source" tabindex="0">${rows}</pre>${note}`;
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
