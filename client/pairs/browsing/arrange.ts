import { statuses } from '../../../pipeline/row.ts';
import { filterFor } from '../../../views/html/results/matching-rows.ts';
import { allColumns, sortedBy } from '../../../views/html/results/submission-table.ts';
import { checkChoice } from '../../check-options.ts';
import type { ListedPair, PairView } from './pair-types.ts';

/** What a view may be given. */
export const pairChoices = {
  status: statuses,
  output: ['match', 'form', 'wrong', 'crash', 'timeout', 'output-limit'],
  sort: allColumns,
} as const;

export function checkView(view: PairView): void {
  for (const option of ['status', 'output', 'sort'] as const) checkChoice(option, view[option], pairChoices[option]);
}

export const isFiltered = ({ search, status, output }: PairView): boolean => Boolean(search || status || output);

/** `pairs` are in the store's order of paths, which every view keeps, since only that order can be read a page at a time. */
export function arranged<Pair extends ListedPair>(pairs: readonly Pair[], view: PairView): Pair[] {
  const { sort = 'path', descending = false } = view;
  const matching = pairs.filter(filterFor(view));
  if (sort !== 'path') return sortedBy(matching, sort, descending);
  return descending ? matching.reverse() : matching;
}
