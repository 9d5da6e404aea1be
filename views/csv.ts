import { stringify } from 'csv-stringify/sync';
import type { Field } from './table.ts';

// Not csv-stringify's `escape_formulas`, which looks at the first character only, and so passes " =1" and "\n=1".
const LIKE_A_FORMULA = /^(?:[\t\r\n]|\s*[=+\-@＝＋－＠])/;

/** A leading apostrophe keeps text from becoming a formula. */
const guarded = (text: string): string => (LIKE_A_FORMULA.test(text) ? `'${text}` : text);

const ROWS_A_PIECE = 5000;

/** A long file, piece by piece. `csvOf` gives the whole file for some of the items. */
export function* inPieces<Item>(items: readonly Item[], csvOf: (some: readonly Item[]) => string): Generator<string> {
  const header = csvOf([]);
  yield header;
  for (let start = 0; start < items.length; start += ROWS_A_PIECE) {
    yield csvOf(items.slice(start, start + ROWS_A_PIECE)).slice(header.length);
  }
}

/** CSV for Excel. */
export function formatCsv(header: readonly string[], rows: readonly (readonly Field[])[]): string {
  return stringify([header, ...rows], {
    // Without it, Excel garbles accents.
    bom: true,
    record_delimiter: 'windows',
    // Where the list separator is a semicolon, Excel would start a new cell at an unquoted one.
    quoted_match: /[;\t\r\n]/,
    cast: { string: guarded },
  });
}
