import type { Row, Status } from '../row.ts';

export interface Summary {
  readonly counts: Readonly<Record<Status, number>>;
  /** How the programs' outputs compared, commonest first. Empty where no row has an output. */
  readonly outcomes: readonly { readonly outcome: string; readonly count: number }[];
  /** Of the graded rows; absent when there are none. */
  readonly scores?: { readonly mean: number; readonly median: number; readonly min: number; readonly max: number };
  /** Why words were invalid, commonest first. */
  readonly reasons: readonly { readonly reason: string; readonly count: number }[];
}

export function summarise(rows: Iterable<Pick<Row, 'status' | 'score' | 'reasons' | 'output'>>): Summary {
  const counts = { graded: 0, waiting: 0, rejected: 0, failed: 0 };
  const scores: number[] = [];
  const byReason = new Map<string, number>();
  const byOutcome = new Map<string, number>();
  for (const row of rows) {
    counts[row.status]++;
    if (row.output !== undefined) byOutcome.set(row.output, (byOutcome.get(row.output) ?? 0) + 1);
    if (row.status === 'graded') scores.push(row.score);
    for (const [reason, count] of Object.entries(row.reasons ?? {})) {
      if (count > 0) byReason.set(reason, (byReason.get(reason) ?? 0) + count);
    }
  }
  const reasons = commonestFirst(byReason).map(([reason, count]) => ({ reason, count }));
  const outcomes = commonestFirst(byOutcome).map(([outcome, count]) => ({ outcome, count }));
  if (scores.length === 0) return { counts, outcomes, reasons };

  return { counts, outcomes, scores: spreadOf(scores), reasons };
}

const commonestFirst = (counts: ReadonlyMap<string, number>): [name: string, count: number][] =>
  [...counts].sort(([a, countOfA], [b, countOfB]) => countOfB - countOfA || a.localeCompare(b));

export function spreadOf(scores: readonly number[]): NonNullable<Summary['scores']> {
  const sorted = scores.toSorted((a, b) => a - b);
  const at = (index: number): number => sorted.at(index) ?? 0;
  const middle = (sorted.length - 1) / 2;
  return {
    mean: sorted.reduce((sum, score) => sum + score, 0) / sorted.length,
    median: (at(Math.floor(middle)) + at(Math.ceil(middle))) / 2,
    min: at(0),
    max: at(-1),
  };
}
