import type { Solution } from '../engine/index.ts';
import { plural } from '../engine/wording.ts';
import { formatTable } from './table.ts';

export function solutionTable({ words, totals }: Solution): string {
  const lastLine = `${plural(totals.valid, 'word')}. Total score: ${totals.score}.\n`;
  if (words.length === 0) return lastLine;
  const rows = words.map(({ word, score, cells }) => [word, score, cells.join(' ')]);
  return `${formatTable(['word', 'score', 'trace (row,column from 0)'], rows)}\n${lastLine}`;
}
