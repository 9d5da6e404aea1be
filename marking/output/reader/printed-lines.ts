// Cuts an output into the lines that its author meant.
import type { Wording } from '../../../engine/report-wording.ts';
import { exactPattern } from './match-line.ts';

export interface PrintedLine {
  /** Never empty, and without its line end. */
  readonly line: string;
  /** Where it starts in the text. */
  readonly start: number;
}

function* linesIn(text: string, lineEnd: RegExp): Generator<PrintedLine> {
  let start = 0;
  for (const end of text.matchAll(lineEnd)) {
    if (end.index > start) yield { line: text.slice(start, end.index), start };
    start = end.index + end[0].length;
  }
}

// A comma carries a line on, as when a word keeps its newline. A full stop ends one whose newline was forgotten.
const examLineEnd = /[\r\n](?![\r\n]?,)\s*|(?<=\.) ?(?=(?:in)?valid word|total score)|$/gi;

export const examLinesIn = (text: string): Generator<PrintedLine> => linesIn(text, examLineEnd);

/** Indents are kept, since they may be all that tells two verdicts apart. */
export function wordedLinesIn(text: string, { board, valid, invalid, total }: Wording): Generator<PrintedLine> {
  const startsWithComma = [board, valid, invalid, total].some((part) => /^,/m.test(part));
  return linesIn(text, startsWithComma ? /[\r\n]+|$/g : /[\r\n](?![\r\n]?,)[\r\n]*|$/g);
}

/** Parts a line into the verdicts whose newlines were forgotten, and whatever follows them. Empty if there are none. */
export function runOnSplitter({ valid, invalid }: Wording): (line: string) => string[] {
  const longestFirst = [valid, invalid].filter((line) => line !== '').sort((a, b) => b.length - a.length);
  // A capital before a small letter starts the next verdict, and does not end this word.
  const patterns = longestFirst.map((line) => exactPattern(line.slice(0, -1), '[A-Z]{1,200}(?![a-z])'));
  const verdict = new RegExp(`(?:${patterns.join('|')}) ?`, 'gy');
  return (line) => {
    const verdicts = line.match(verdict) ?? [];
    if (verdicts.length < 2) return [];
    return [...verdicts, line.slice(verdicts.join('').length)];
  };
}
