/** One value per line, as `jq`, DuckDB and log collectors read them. */
export const jsonLines = (values: readonly unknown[]): string =>
  values.map((value) => `${JSON.stringify(value)}\n`).join('');
