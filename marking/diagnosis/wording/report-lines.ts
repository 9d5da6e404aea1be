// The report's lines, for verdicts and totals that may be a program's own and so are not in the case's report.
import { fillIn, type Wording } from '../../../engine/report-wording.ts';
import type { Case } from '../../cases/case.ts';
import type { ScoredWord } from '../../mistakes/model/behaviour.ts';

export const wordingOf = ({ exercise }: Case): Wording => exercise.course.report;

const verdictText = ({ word, valid, score }: ScoredWord, wording: Wording): string =>
  valid ? fillIn(wording.valid, { word, score }) : fillIn(wording.invalid, { word, score: 0 });

/** Without its newline. Empty for an invalid word, where the wording passes over those. */
export const verdictLine = (verdict: ScoredWord, wording: Wording): string =>
  verdictText(verdict, wording).replace(/\n$/, '');

export function totalLine(total: number | undefined, wording: Wording): string {
  const line = wording.total.split('\n').find((each) => each.includes('{total}')) ?? '';
  return fillIn(line, { total: String(total) });
}

export function reportText(
  rows: readonly string[],
  verdicts: readonly ScoredWord[],
  total: number | undefined,
  wording: Wording,
): string {
  const lines = verdicts.map((verdict) => verdictText(verdict, wording)).join('');
  return fillIn(wording.board, { board: rows.join('\n') }) + lines + fillIn(wording.total, { total: String(total) });
}
