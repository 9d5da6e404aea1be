const MOST_NAMED = 10;

/** The first few, and how many more there are. */
export function someNames(names: readonly string[]): string {
  const rest = names.length > MOST_NAMED ? `, and ${names.length - MOST_NAMED} more` : '';
  return names.slice(0, MOST_NAMED).join(', ') + rest;
}
