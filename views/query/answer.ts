/** An integer beyond 2^53, an infinity and a blob come as text: in digits, as `Infinity`, and in hexadecimal. */
export type QueryValue = string | number | null;

/** One row of an answer, by column. */
export type QueryRow = Record<string, QueryValue>;

/** An answer that is worked out as it is read. It can be read once. */
export interface QueryAnswer {
  /** No two are the same: a repeated name gets a number, as in `run:1`. */
  readonly columns: readonly string[];
  /** Some thousands of rows at a time. No page is empty. */
  readonly pages: AsyncIterable<readonly (readonly QueryValue[])[]>;
}

export const rowOf = (columns: readonly string[], values: readonly QueryValue[]): QueryRow =>
  Object.fromEntries(columns.map((column, index) => [column, values[index] ?? null]));
