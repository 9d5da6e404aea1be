import { type Bin, figure } from '../figures.ts';

const mostBins = 12;

/** Bins of one round width (1, 2, 5, 10, 20, ...) that cover the scores. */
export function scoreBins(scores: readonly number[], { min, max }: { min: number; max: number }): Bin[] {
  let width = 1;
  const binOf = (score: number): number => Math.floor(score / width) - Math.floor(min / width);
  while (binOf(max) >= mostBins) width *= String(width).startsWith('2') ? 2.5 : 2;
  const counts = new Array<number>(binOf(max) + 1).fill(0);
  for (const score of scores) counts[binOf(score)] = (counts[binOf(score)] ?? 0) + 1;
  return counts.map((count, bin) => {
    const from = (Math.floor(min / width) + bin) * width;
    return { from, count, range: width === 1 ? figure(from) : `${figure(from)} to ${figure(from + width - 1)}` };
  });
}
