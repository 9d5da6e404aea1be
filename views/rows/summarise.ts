import type { Row, Status } from '../../pipeline/row.ts';

export interface Summary {
  readonly counts: Readonly<Record<Status, number>>;
  /** Of the graded rows; absent when there are none. */
  readonly scores?: { readonly mean: number; readonly median: number; readonly min: number; readonly max: number };
  /** Why words were invalid, commonest first. */
  readonly reasons: readonly { readonly reason: string; readonly count: number }[];
}

export function summarise(rows: Iterable<Pick<Row, 'status' | 'score' | 'reasons'>>): Summary {
  const counts = { graded: 0, waiting: 0, rejected: 0, failed: 0 };
  const scores: number[] = [];
  const byReason = new Map<string, number>();
  for (const row of rows) {
    counts[row.status]++;
    if (row.status === 'graded') scores.push(row.score);
    for (const [reason, count] of Object.entries(row.reasons ?? {})) {
      if (count > 0) byReason.set(reason, (byReason.get(reason) ?? 0) + count);
    }
  }
  const reasons = [...byReason]
    .map(([reason, count]) => ({ reason, count }))
    .sort((a, b) => b.count - a.count || a.reason.localeCompare(b.reason));
  if (scores.length === 0) return { counts, reasons };

  return { counts, scores: spreadOf(scores), reasons };
}

function spreadOf(scores: readonly number[]): Summary['scores'] {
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
