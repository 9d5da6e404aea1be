// Matches one printed line against one line of a course's wording, such as `Accepted {word} ({score})`.
import { PLACEHOLDER } from '../../../engine/report-wording.ts';

/**
 * How close a line is to its template, the closest first. `spacing` differs in spaces or letter case, and `loose` in
 * punctuation too. An `odd-word` line fits only if its word has punctuation inside it.
 */
export const fits = ['exact', 'spacing', 'loose', 'odd-word'] as const;
export type Fit = (typeof fits)[number];

/** A value is undefined where the template has no place for it. */
export interface LineMatch {
  readonly fit: Fit;
  /** In the letter case that was printed. */
  readonly word?: string;
  /** The `{score}` or the `{total}`. NaN if the template has it twice, and the two differ. */
  readonly number?: number;
}

/** Takes a line with or without its line end. */
export type LineMatcher = (line: string) => LineMatch | undefined;

/** No pattern is tried on a longer line. */
export const longestLine = 16_384;

const alphanumeric = String.raw`\p{L}\p{M}\p{N}`;
const plainWord = `[${alphanumeric}]+?`;
const oddWord = String.raw`\S{1,200}?`;
const number = String.raw`-?\d{1,30}(?:\.\d{1,30})?`;

const token = new RegExp(`${PLACEHOLDER.source}|[${alphanumeric}]+|[^]`, 'gu');
const isAlphanumeric = new RegExp(`^[${alphanumeric}]`, 'u');
const isPlaceholder = (piece: string): boolean => piece.length > 1 && piece.startsWith('{');

/** Text as a pattern that matches just that text, with or without the `u` flag. */
export const literally = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

/** The words and the placeholders of a template, without its spaces and punctuation. */
export const piecesOf = (template: string): string[] =>
  (template.match(token) ?? []).filter((piece) => isPlaceholder(piece) || isAlphanumeric.test(piece));

/** Spaces and control characters, as single spaces and none at either end. */
export const squeezed = (line: string): string => line.replace(/[\s\p{Cc}]+/gu, ' ').trim();

/** The pattern for the spaces and punctuation between two pieces. At an end of the line, one piece is empty. */
function gapPattern(gap: string, before: string, after: string, fit: Fit): string {
  if (fit === 'exact') return literally(gap);
  // Without a gap, ILLEGAL would be the word IL and the verdict LEGAL.
  const isNeeded = gap !== '' && before !== '' && after !== '' && [before, after].includes('{word}');
  if (fit === 'spacing') {
    const signs = [...gap.replace(/[\s\p{Cc}]/gu, '')].map(literally);
    if (signs.length === 0) return isNeeded ? ' ' : ' ?';
    return ` ?${signs.join(' ?')} ?`;
  }
  // A hyphen before a number is a minus sign, unless the template has one there.
  const leavesMinus = isPlaceholder(after) && after !== '{word}' && !gap.includes('-');
  return `[^${alphanumeric}]{${isNeeded ? 1 : 0},${gap.length + 20}}${leavesMinus ? '?' : ''}`;
}

function patternOf(template: string, fit: Fit): RegExp {
  let source = '';
  let gap = '';
  let before = '';
  let hasWord = false;
  for (const piece of template.match(token) ?? []) {
    if (!isPlaceholder(piece) && !isAlphanumeric.test(piece)) {
      gap += piece;
      continue;
    }
    source += gapPattern(gap, before, piece, fit);
    if (piece !== '{word}') source += isPlaceholder(piece) ? `(${number})` : piece;
    else source += hasWord ? String.raw`\k<word>` : `(?<word>${fit === 'odd-word' ? oddWord : plainWord})`;
    hasWord ||= piece === '{word}';
    gap = '';
    before = piece;
  }
  return new RegExp(`^${source}${gapPattern(gap, before, '', fit)}$`, fit === 'exact' ? 'u' : 'iu');
}

const withoutLineEnd = (line: string): string => (line.endsWith('\n') ? line.slice(0, -1) : line);

/** Make one for a template of one line, and use it for every line. The wording's own words must all be there. */
export function lineMatcher(template: string): LineMatcher {
  const text = withoutLineEnd(template);
  const names = piecesOf(text).filter(isPlaceholder);
  const wordAt = names.indexOf('{word}');
  const patterns = fits
    .filter((fit) => fit !== 'odd-word' || wordAt >= 0)
    .map((fit) => ({ fit, pattern: patternOf(text, fit) }));

  return (line) => {
    if (line.length > longestLine) return undefined;
    let spaced: string | undefined;
    for (const { fit, pattern } of patterns) {
      if (fit !== 'exact') spaced ??= squeezed(line);
      const match = pattern.exec(spaced ?? withoutLineEnd(line));
      if (!match) continue;
      const [first, ...others] = match.slice(1).flatMap((value, index) => (index === wordAt ? [] : Number(value)));
      const number = others.every((other) => other === first) ? first : Number.NaN;
      return { fit, word: match.groups?.word, number };
    }
    return undefined;
  };
}

/** The source of a pattern for just the template's text, with any whole number, and this pattern for any other value. */
export function exactPattern(template: string, value: string): string {
  const patternFor = (name: string): string => (name === 'score' || name === 'total' ? String.raw`-?\d+` : value);
  const textsAndNames = template.split(PLACEHOLDER);
  return textsAndNames.map((piece, index) => (index % 2 === 0 ? literally(piece) : patternFor(piece))).join('');
}
