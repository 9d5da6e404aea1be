import stringWidth from 'string-width';
import { visible } from '../engine/wording.ts';

export type Field = string | number | null | undefined;

const COLUMN_GAP = '  ';
const PRINTABLE_ASCII = /^[ -~]*$/;

// Most text is ASCII, which needs no measuring.
const widthOf = (text: string): number => (PRINTABLE_ASCII.test(text) ? text.length : stringWidth(text));

/** Aligned columns for a terminal. Numbers go to the right, and a column with nothing in it is left out. */
export function formatTable(header: readonly string[], rows: readonly (readonly Field[])[]): string {
  const columns: string[][] = [];
  for (const [index, title] of header.entries()) {
    const fields = rows.map((row) => row[index] ?? '');
    const isEmpty = fields.length > 0 && fields.every((field) => field === '');
    if (!isEmpty) columns.push(alignedColumn(title, fields));
  }

  let table = '';
  for (let line = 0; line <= rows.length; line++) {
    const texts = columns.map((column) => column[line]);
    table += `${texts.join(COLUMN_GAP).trimEnd()}\n`;
  }
  return table;
}

/** The title and then each field, all of one width. */
function alignedColumn(title: string, fields: readonly (string | number)[]): string[] {
  const texts = [title, ...fields.map((field) => visible(String(field)))];
  const width = texts.reduce((widest, text) => Math.max(widest, widthOf(text)), 0);
  const isNumeric = fields.some((field) => typeof field === 'number');
  return texts.map((text) => {
    const padding = ' '.repeat(width - widthOf(text));
    return isNumeric ? padding + text : text + padding;
  });
}
