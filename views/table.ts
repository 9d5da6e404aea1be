import stringWidth from 'string-width';
import { visible } from '../engine/wording.ts';

export type Field = string | number | null | undefined;

const widthOf = (text: string): number => (/^[ -~]*$/.test(text) ? text.length : stringWidth(text));

/** Aligned columns for a terminal. Numbers go to the right, and a column with nothing in it is left out. */
export function formatTable(header: readonly string[], rows: readonly (readonly Field[])[]): string {
  const columns = header.flatMap((title, index) => {
    const texts = rows.map((row) => visible(String(row[index] ?? '')));
    if (rows.length > 0 && texts.every((text) => text === '')) return [];
    const width = texts.reduce((widest, text) => Math.max(widest, widthOf(text)), widthOf(title));
    const numeric = rows.some((row) => typeof row[index] === 'number');
    const pad = (text: string): string => {
      const gap = ' '.repeat(width - widthOf(text));
      return numeric ? gap + text : text + gap;
    };
    return [[title, ...texts].map(pad)];
  });
  const lineAt = (index: number): string => columns.map((column) => column[index]).join('  ');
  return Array.from({ length: rows.length + 1 }, (_, index) => `${lineAt(index).trimEnd()}\n`).join('');
}
