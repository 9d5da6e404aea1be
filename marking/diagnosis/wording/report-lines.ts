// The report's lines, for verdicts and totals that may be a program's own and so are not in the case's report.
import type { ScoredWord } from '../../mistakes/model/behaviour.ts';

export const verdictLine = ({ word, valid, score }: ScoredWord): string =>
  valid ? `Valid word: ${word}, score: ${score}.` : `Invalid word: ${word}.`;

export const totalLine = (total: number | undefined): string => `Total score: ${total}.`;

export function reportText(
  rows: readonly string[],
  verdicts: readonly ScoredWord[],
  total: number | undefined,
): string {
  const parts = ['Boggle board:', rows.join('\n'), verdicts.map(verdictLine).join('\n'), totalLine(total)];
  return `${parts.join('\n\n')}\n`;
}
