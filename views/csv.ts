import { stringify } from 'csv-stringify/sync';
import type { Field } from './table.ts';

/** CSV for Excel: the BOM keeps accents right, and a leading apostrophe keeps text from becoming a formula. */
export function formatCsv(header: readonly string[], rows: readonly (readonly Field[])[]): string {
  const asText = (cell: Field): Field =>
    typeof cell === 'string' && /^(?:[\t\r\n]|\s*[=+\-@＝＋－＠])/.test(cell) ? `'${cell}` : cell;
  // Where the list separator is a semicolon, Excel would start a new cell at an unquoted one.
  return stringify(
    [header, ...rows].map((row) => row.map(asText)),
    { bom: true, record_delimiter: 'windows', quoted_match: /[;\t\r\n]/ },
  );
}
