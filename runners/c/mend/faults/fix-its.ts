// The edit that the compiler itself suggests.
import { addAfter, change, type Repair } from '../repair.ts';
import { lineAt, type Source } from '../source.ts';

export const FIX_ITS_FLAG = '-fdiagnostics-parseable-fixits';

/** Columns count bytes from 1. A suggested name is left out: it is the nearest one, however far that is. */
const punctuationFixIt = /^fix-it:".*":\{(\d+):(\d+)-\1:(\d+)\}:"([-;,.>()[\]{}&*:= ]+)"$/m;

/** Of the log's first error. What a later note offers is one guess among several. */
export function compilersFixIt(source: Source, log: string): Repair[] {
  const [firstError = ''] = log.slice(log.indexOf('error: ') + 1).split(/: (?:error|warning|note): /);
  const [, line, from, to, text] = punctuationFixIt.exec(firstError) ?? [];
  if (text === undefined) return [];
  const whole = lineAt(source, Number(line));
  const start = whole.start + Number(from) - 1;
  const end = whole.start + Number(to) - 1;
  if (start < whole.start || end < start || end > whole.end) return [];
  const old = { line: Number(line), start, end, text: source.text.slice(start, end) };
  return [start === end ? addAfter(source, old, text) : change(old, text)];
}
