// What the readers share: lines, titles and quotation marks.

import { isLetter, isLetters } from '../letters.ts';
import { Problems, type Read, refusal } from '../problem.ts';
import { quote } from '../wording.ts';
import { emptyFile, plainTextOf, type Source } from './source.ts';

/** Only a-z, so that `ß` never turns into `SS`. */
export const upperCase = (text: string): string => text.replace(/[a-z]+/g, (letters) => letters.toUpperCase());

const SEPARATOR = String.raw`[\s,;|]`;
const IN_DOUBLE_QUOTES = '["“„]([^"“”„]*)["”“]';
const IN_SINGLE_QUOTES = "['‘]([^'‘’]*)['’]";
const QUOTED = new RegExp(`(?<=^|${SEPARATOR})(?:${IN_DOUBLE_QUOTES}|${IN_SINGLE_QUOTES})(?=$|${SEPARATOR})`, 'g');
const ZERO_WIDTH = /[\u200b\u200e\u200f\u2060]/g;

/** A line without its zero-width characters and its paired quotation marks. A lone apostrophe stays. */
export const unquote = (line: string): string => line.replace(ZERO_WIDTH, '').replace(QUOTED, '$1$2');

/** The words on a line of a list: what stands between spaces, commas and semicolons. */
export function* wordsOn(line: string): Generator<string> {
  for (const [word] of unquote(line).matchAll(/[^\s,;]+/g)) yield word;
}

/** A `#` comment, or a spreadsheet's `sep=;`. */
const COMMENT = /^[\s"]*(#|sep=)/;
const ENDS_IN_COLON = /:[\s,;"]*$/;

/** Whether a line at the top of a file is a title. */
export const isTitle = (line: string): boolean => COMMENT.test(line) || ENDS_IN_COLON.test(line);

export function warnOfTitle(warnings: Problems, line: number, text: string): void {
  warnings.add('title-skipped', line, () => `Skipped ${quote(text.trim())}, which looks like a title.`);
}

/** A line of a board or of dice. */
export interface Line {
  readonly number: number;
  readonly text: string;
  /** What stands between the separators. There is at least one. */
  readonly pieces: readonly string[];
}

/** "Boggle board" needs no colon to be a title, but BOARD alone may be a row. */
const namesTheBoard = ({ text, pieces }: Line): boolean => pieces.length > 1 && /\b(boggle|board)\b/i.test(text);

/** The lines of a board or of dice, without blank ones and without the titles on top. */
function splitLines(fileText: string, warnings: Problems): Line[] {
  const lines: Line[] = [];
  for (const [index, text] of fileText.split(/\r\n?|\n/).entries()) {
    const pieces = isLetters(text) ? [text] : unquote(text).match(/[^\s,;|]+/g);
    if (!pieces) continue;
    const line = { number: index + 1, text, pieces };
    const isOnTop = lines.length === 0;
    if (isOnTop && (namesTheBoard(line) || isTitle(text))) warnOfTitle(warnings, line.number, text);
    else lines.push(line);
  }
  return lines;
}

export const LF = 10;
const CR = 13;
const TAB = 9;
const SPACE = 32;

/** Told of each line of a list that is not blank. Each method returns whether to go on. */
export interface LineVisitor {
  /** A line of letters alone, as nearly all are. It comes as a place in the text, so that no string is made for it. */
  onLetters(start: number, end: number, line: number): boolean;
  onOther(text: string, line: number): boolean;
}

/** Walks a list that may be huge. */
export function scanLines(text: string, { onLetters, onOther }: LineVisitor): void {
  const { length } = text;
  // The end reads as LF. Reading past it would make V8 throw the compiled loop away.
  const codeAt = (at: number): number => (at < length ? text.charCodeAt(at) : LF);
  for (let at = 0, line = 1; at < length; at++, line++) {
    let code = codeAt(at);
    while (code === SPACE || code === TAB) code = codeAt(++at);
    const start = at;
    while (isLetter(code)) code = codeAt(++at);
    const end = at;
    while (code === SPACE || code === TAB) code = codeAt(++at);

    let goOn = true;
    if (code !== LF && code !== CR) {
      while (code !== LF && code !== CR) code = codeAt(++at);
      goOn = onOther(text.slice(start, at), line);
    } else if (end > start) {
      goOn = onLetters(start, end, line);
    }
    if (!goOn) return;
    if (code === CR && codeAt(at + 1) === LF) at++;
  }
}

/** Reads a board or dice. `parse` makes the value out of the lines, and adds whatever is wrong with them to `errors`. */
export function readLines<T>(
  source: Source,
  kind: 'board' | 'dice',
  file: string,
  parse: (lines: Line[], errors: Problems) => T,
): Read<T> {
  const text = plainTextOf(source, kind, file);
  if (!text.ok) return text;
  const warnings = new Problems(file);
  const lines = splitLines(text.value, warnings);
  if (lines.length === 0) return refusal(emptyFile(file, kind), warnings.list());

  const errors = new Problems(file);
  const value = parse(lines, errors);
  if (!errors.isEmpty) return { ok: false, errors: errors.list(), warnings: warnings.list() };
  return { ok: true, value, warnings: warnings.list(), file };
}
