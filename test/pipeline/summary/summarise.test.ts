import { expect, it } from 'vitest';
import { summarise } from '../../../pipeline/summary/summarise.ts';

it('sums up the graded rows only', () => {
  const graded = [10, 1, 2, 3].map((score) => ({
    status: 'graded',
    score,
    reasons: { repeated: 1, 'too-short': score },
  }));
  expect(summarise([...graded, { status: 'rejected', score: 0 }])).toEqual({
    counts: { graded: 4, waiting: 0, rejected: 1, failed: 0 },
    outcomes: [],
    scores: { mean: 4, median: 2.5, min: 1, max: 10 },
    reasons: [
      { reason: 'too-short', count: 16 },
      { reason: 'repeated', count: 4 },
    ],
  });
});
