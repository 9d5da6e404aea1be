import { searchable } from '../searchable.ts';
import type { Choices } from './choices.ts';
import type { ListedSubmission } from './listed-submission.ts';
import { sortedBy } from './submission-table.ts';

/** Gives the rows that match the filters, in order. It keeps the last order, so that typing sorts nothing. */
export function rowMatcher(listed: readonly ListedSubmission[]): (choices: Choices) => ListedSubmission[] {
  // Rows that tie in any other order stay in this one.
  const byPath = sortedBy(listed, 'path', false);
  let last = { sort: 'path', descending: false, rows: byPath };

  return ({ sort, descending, ...filters }) => {
    if (sort !== last.sort || descending !== last.descending) {
      last = { sort, descending, rows: sortedBy(byPath, sort, descending) };
    }
    return last.rows.filter(filterFor(filters));
  };
}

export type Filters = Partial<Pick<Choices, 'search' | 'status' | 'output'>>;

export function filterFor({ search = '', status, output }: Filters): (row: ListedSubmission) => boolean {
  const text = searchable(search.trim());
  return (row) => {
    if (status && row.status !== status) return false;
    if (output && row.output !== output) return false;
    return text === '' || searchable(row.path).includes(text);
  };
}
