import type { SqlTable, SqlValue } from '../../../stores/sql/scratch.ts';

/** How to fill in a column for one item. */
type Fill<Item> = (item: Item) => SqlValue;

export interface Column<Item> {
  readonly name: string;
  readonly type: SqlTable['columns'][number]['type'];
  readonly meaning: string;
  readonly fill: Fill<Item>;
}

/** A table with one row per `Item`. */
export interface Table<Item = never> {
  readonly name: string;
  readonly meaning: string;
  readonly columns: readonly Column<Item>[];
}

type Optional<Item, Value> = (item: Item) => Value | null | undefined;

/** An empty text is NULL, so that there is one way to ask for "none". */
export function text<Item>(name: string, meaning: string, fill: Optional<Item, string>): Column<Item> {
  return { name, type: 'TEXT', meaning, fill: (item) => fill(item) || null };
}

export function integer<Item>(name: string, meaning: string, fill: Optional<Item, number>): Column<Item> {
  return { name, type: 'INTEGER', meaning, fill: (item) => fill(item) ?? null };
}

export function real<Item>(name: string, meaning: string, fill: Optional<Item, number>): Column<Item> {
  return { name, type: 'REAL', meaning, fill: (item) => fill(item) ?? null };
}

/** 1 or 0, as SQLite has no booleans. */
export function flag<Item>(name: string, meaning: string, fill: (item: Item) => boolean | undefined): Column<Item> {
  return integer(name, meaning, (item) => {
    const value = fill(item);
    return value === undefined ? null : Number(value);
  });
}
