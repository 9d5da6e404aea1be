// The wording of a report of found words, cut into lines and made ready to read by.
import type { Report } from '../../../assignment/course.ts';
import { fillIn } from '../../../engine/report-wording.ts';
import { type LineMatcher, lineMatcher, piecesOf } from '../../output/reader/match-line.ts';

export interface Layout {
  readonly report: Report;
  readonly hasBoard: boolean;
  readonly hasScores: boolean;
  readonly hasTotal: boolean;
  readonly wordLine: LineMatcher;
  /** A word's line has no words of its own, so almost any short line fits it. */
  readonly isBare: boolean;
  readonly totalLine: LineMatcher;
  /** The letters and digits of each line that is always the same, such as a title. */
  readonly titles: readonly string[];
}

/** Each with its line end. */
export const linesOf = (text: string): string[] => text.match(/[^\n]*\n|[^\n]+/g) ?? [];

/** A line without its spaces, punctuation and letter case. */
export const gistOf = (line: string): string => line.replace(/[^\p{L}\p{N}]+/gu, '').toUpperCase();

export const isBare = (template: string): boolean => piecesOf(template).every((piece) => piece.startsWith('{'));

const layouts = new WeakMap<Report, Layout>();

export function layoutOf(report: Report): Layout {
  const layout = layouts.get(report) ?? newLayout(report);
  layouts.set(report, layout);
  return layout;
}

function newLayout(report: Report): Layout {
  const totalLine = linesOf(report.total).findLast((line) => line.includes('{total}'));
  const framing = [...linesOf(fillIn(report.board, { board: '\n' })), ...linesOf(report.total)];
  return {
    report,
    hasBoard: report.board.includes('{board}'),
    hasScores: report.valid.includes('{score}'),
    hasTotal: totalLine !== undefined,
    wordLine: lineMatcher(report.valid),
    isBare: isBare(report.valid),
    totalLine: totalLine === undefined ? () => undefined : lineMatcher(totalLine),
    titles: framing.flatMap((line) => (line.includes('{total}') ? [] : gistOf(line) || [])),
  };
}
