import type { Problems } from '../problem.ts';
import { quote } from '../wording.ts';

/** Only a-z, so that `ß` never turns into `SS`. */
export const upperCase = (text: string): string => text.replace(/[a-z]+/g, (letters) => letters.toUpperCase());

/** Whether a character code, or a byte of UTF-8, is A-Z in either case. */
export const isLetter = (code: number): boolean => ((code | 32) - 97) >>> 0 < 26;

export const isLetters = (text: string): boolean => /^[A-Za-z]+$/.test(text);

const QUOTED = /(?<=^|[\s,;|])(?:["“„]([^"“”„]*)["”“]|['‘]([^'‘’]*)['’])(?=$|[\s,;|])/g;
const ZERO_WIDTH = /[\u200b\u200e\u200f\u2060]/g;

/** A line without its zero-width characters and its paired quotation marks. A lone apostrophe stays. */
export const unquote = (line: string): string => line.replace(ZERO_WIDTH, '').replace(QUOTED, '$1$2');

/** Whether a line at the top of a file is a title, a `#` comment or a spreadsheet's `sep=;`. */
export const isTitle = (line: string): boolean => /^[\s"]*(#|sep=)|:[\s,;"]*$/.test(line);

export function skipTitle(warnings: Problems, line: number, text: string): void {
  warnings.add('title-skipped', line, () => `Skipped ${quote(text.trim())}, which looks like a title.`);
}

export interface Line {
  readonly number: number;
  readonly text: string;
  /** What stands between the separators. There is at least one. */
  readonly pieces: readonly string[];
}

/** The lines of a board or of dice, without blank ones and without the titles on top. */
export function splitLines(text: string, warnings: Problems): Line[] {
  const lines: Line[] = [];
  text.split(/\r\n?|\n/).forEach((line, index) => {
    const pieces = isLetters(line) ? [line] : unquote(line).match(/[^\s,;|]+/g);
    if (!pieces) return;
    // "Boggle board" needs no colon to be a title, but BOARD alone may be a row.
    const named = pieces.length > 1 && /\b(boggle|board)\b/i.test(line);
    if (lines.length === 0 && (named || isTitle(line))) skipTitle(warnings, index + 1, line);
    else lines.push({ number: index + 1, text: line, pieces });
  });
  return lines;
}

/**
 * Walks a list that may be huge. A line of letters alone, as nearly all are, is given by its position, so that no
 * string is made for it. Any other line that is not blank is given as text. A visitor returns false to stop.
 */
export function scanLines(
  text: string,
  onWord: (start: number, end: number, line: number) => boolean,
  onOther: (text: string, line: number) => boolean,
): void {
  const { length } = text;
  // The end reads as LF. Reading past it would make V8 throw the compiled loop away.
  const codeAt = (at: number): number => (at < length ? text.charCodeAt(at) : 10);
  for (let at = 0, line = 1; at < length; at++, line++) {
    let code = codeAt(at);
    while (code === 32 || code === 9) code = codeAt(++at);
    const start = at;
    while (isLetter(code)) code = codeAt(++at);
    const end = at;
    while (code === 32 || code === 9) code = codeAt(++at);
    if (code !== 10 && code !== 13) {
      while (code !== 10 && code !== 13) code = codeAt(++at);
      if (!onOther(text.slice(start, at), line)) return;
    } else if (end > start && !onWord(start, end, line)) return;
    if (code === 13 && codeAt(at + 1) === 10) at++;
  }
}
