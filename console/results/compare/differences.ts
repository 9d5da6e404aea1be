// A diff as one list, to be paged or saved.
import type { Change, Diff } from '../../../client/index.ts';
import { formatCsv, inPieces } from '../../../views/csv.ts';
import { nouns } from '../../../views/format-diff.ts';
import type { Field } from '../../../views/table.ts';

export interface TwoRuns {
  /** The earlier. */
  readonly a: string;
  readonly b: string;
}

export interface Difference {
  readonly name: string;
  readonly what: 'added' | 'removed' | 'changed';
  readonly changes: readonly Change[];
}

export interface PageOfDiff {
  readonly kind: Diff['kind'];
  readonly counts: Readonly<Record<Difference['what'] | 'unchanged', number>>;
  readonly differences: readonly Difference[];
  readonly start: number;
  readonly total: number;
}

export const PAGE_SIZE = 100;

function differencesIn({ added, removed, changed }: Diff): Difference[] {
  return [
    ...added.map((name): Difference => ({ name, what: 'added', changes: [] })),
    ...removed.map((name): Difference => ({ name, what: 'removed', changes: [] })),
    ...changed.map(({ name, changes }): Difference => ({ name, what: 'changed', changes })),
  ];
}

/** A start beyond the end gives the first page. */
export function pageOfDiff(diff: Diff, wantedStart: number): PageOfDiff {
  const { kind, added, removed, changed, unchanged } = diff;
  const all = differencesIn(diff);
  const start = wantedStart < all.length ? wantedStart : 0;
  const counts = { added: added.length, removed: removed.length, changed: changed.length, unchanged };
  return { kind, counts, differences: all.slice(start, start + PAGE_SIZE), start, total: all.length };
}

const fieldOf = (value: Change['from']): Field => (typeof value === 'boolean' ? String(value) : (value ?? undefined));

/** One line for each field that changed. */
function linesOf({ name, what, changes }: Difference): Field[][] {
  if (changes.length === 0) return [[name, what, '', '', '']];
  return changes.map(({ field, from, to }) => [name, what, field, fieldOf(from), fieldOf(to)]);
}

export function diffCsv(diff: Diff): Iterable<string> {
  const header = [nouns[diff.kind], 'difference', 'field', 'before', 'after'];
  return inPieces(differencesIn(diff), (some) => formatCsv(header, some.flatMap(linesOf)));
}
