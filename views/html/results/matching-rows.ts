import type { Choices } from './choices.ts';
import type { ListedSubmission } from './listed-submission.ts';
import { sortedBy } from './submission-table.ts';

/** Without accents or capitals, so that ZOE finds Zoë. */
const searchable = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** Gives the rows that match the filters, in order. It keeps the last order, so that typing sorts nothing. */
export function rowMatcher(listed: readonly ListedSubmission[]): (choices: Choices) => ListedSubmission[] {
  // Rows that tie in any other order stay in this one.
  const byPath = sortedBy(listed, 'path', false);
  let last = { sort: 'path', descending: false, rows: byPath };

  return ({ search, status, output, sort, descending }) => {
    if (sort !== last.sort || descending !== last.descending) {
      last = { sort, descending, rows: sortedBy(byPath, sort, descending) };
    }
    const text = searchable(search.trim());
    let { rows } = last;
    if (status) rows = rows.filter((row) => row.status === status);
    if (output) rows = rows.filter((row) => row.output === output);
    if (text) rows = rows.filter(({ path }) => searchable(path).includes(text));
    return rows;
  };
}
