import { type Bin, figure } from '../figures.ts';

const MOST_BINS = 12;

/** Bins of one round width that cover the scores. */
export function scoreBins(scores: readonly number[], { min, max }: { min: number; max: number }): Bin[] {
  const width = binWidth(min, max);
  const bins: Bin[] = [];
  for (let from = Math.floor(min / width) * width; from <= max; from += width) {
    const count = scores.filter((score) => score >= from && score < from + width).length;
    const range = width === 1 ? figure(from) : `${figure(from)} to ${figure(from + width - 1)}`;
    bins.push({ from, count, range });
  }
  return bins;
}

/** The least of 1, 2, 5, 10, 20 and so on that needs no more than `MOST_BINS` bins. */
function binWidth(min: number, max: number): number {
  const binsNeeded = (width: number): number => Math.floor(max / width) - Math.floor(min / width) + 1;
  let width = 1;
  while (binsNeeded(width) > MOST_BINS) width = nextRoundNumber(width);
  return width;
}

const nextRoundNumber = (round: number): number => (String(round).startsWith('2') ? round * 2.5 : round * 2);
