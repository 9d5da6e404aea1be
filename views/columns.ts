import { formatCsv } from './csv.ts';
import { type Field, formatTable } from './table.ts';

/** Each column's title, and how to fill it in for one item. */
export type Columns<Item> = Readonly<Record<string, (item: Item) => Field>>;

function cellsOf<Item>(columns: Columns<Item>, items: readonly Item[]): Field[][] {
  const fillers = Object.values(columns);
  return items.map((item) => fillers.map((fill) => fill(item)));
}

export const tableOf = <Item>(columns: Columns<Item>, items: readonly Item[]): string =>
  formatTable(Object.keys(columns), cellsOf(columns, items));

export const csvOf = <Item>(columns: Columns<Item>, items: readonly Item[]): string =>
  formatCsv(Object.keys(columns), cellsOf(columns, items));

export const indentedJson = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;
