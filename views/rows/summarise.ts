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

  scores.sort((a, b) => a - b);
  const at = (index: number): number => scores.at(index) ?? 0;
  const mean = scores.reduce((sum, score) => sum + score, 0) / scores.length;
  const median = (at((scores.length - 1) >> 1) + at(scores.length >> 1)) / 2;
  return { counts, scores: { mean, median, min: at(0), max: at(-1) }, reasons };
}
