// The form of a report, apart from what it says. A wrong or missing board, word, score or total is not a fault of form.
import type { Wording } from '../../../engine/report-wording.ts';
import { exactPattern, literally } from '../../output/reader/match-line.ts';

/** With their newlines. */
const linesOf = (part: string): string[] => part.split(/(?<=\n)/).filter((line) => line !== '');

/** What may go from a valid word's line along with its score. A full stop stays. */
const scoreClauses = [/(?<=\{word\}).*\{score\}/, /(?<=\{word\}).*\{score\}[^.\n]*/, /^.*\{score\}.*(?=\{word\})/];

/** Each part that lacks its board or its total may take the lines round that along, or leave them. */
function remainsOf(part: string, inPlaceOfValue: string): string {
  const hasValue = (text: string): boolean => /\{(?:board|total)\}/.test(text);
  if (!hasValue(part)) return literally(part);
  return linesOf(part)
    .map((line) => `(?:${hasValue(line) ? inPlaceOfValue : literally(line)})?`)
    .join('');
}

export interface ReportForm {
  /** The text of a program that did not finish is held only to the lines that it completed. */
  isRight(text: string, finished: boolean): boolean;
  /** For a board that holds newlines: its rows cannot look right, however rightly they are printed. */
  withoutBoard(text: string): string;
  /** Whether the text ends with the total, just as the wording has it. */
  endsWithTotal(text: string): boolean;
}

export function reportForm({ board, valid, invalid, total }: Wording, columns: number): ReportForm {
  const tile = String.raw`(?:\S|[qQ][uU])`;
  const row = `${tile}(?: ${tile}){${columns - 1}}`;
  const patternOf = (template: string): string =>
    exactPattern(template, template.includes('{board}') ? `${row}(?:\n${row})*` : String.raw`\S*`);

  const verdictLines = [valid, ...scoreClauses.map((clause) => valid.replace(clause, '')), ...linesOf(invalid)];
  // A look-ahead is never tried a second way, so a line that fits several of these costs no more than another.
  const verdicts = `(?:(?=${verdictLines.map(patternOf).join('|')})[^\n]*\n)*`;
  const boardAlone = `${patternOf(board.replace(/\n+$/, '\n'))}$`;
  const heading = [patternOf(board), boardAlone, remainsOf(board, '\n')].join('|');
  const whole = new RegExp(`^(?:${heading})${verdicts}(?:${patternOf(total)}|${remainsOf(total, '')})$`);

  // Only the first row has the wording's text before it, and only the last has the text after it.
  const boardLines = linesOf(board).flatMap((line) => [
    line,
    line.replace(/^.*(?=\{board\})/, ''),
    line.replace(/(?<=\{board\}).*/, ''),
  ]);
  const everyLine = [
    '\n',
    ...boardLines,
    ...linesOf(board.includes('{board}') ? '{board}\n' : ''),
    ...verdictLines,
    ...linesOf(total),
  ];
  const anyLine = new RegExp(`^(?:${everyLine.map(patternOf).join('|')})$`);

  const startOf = (line: string): string => patternOf(/^[^\s{]+ /.exec(line)?.[0] ?? line);
  const laterLines = [valid, ...linesOf(invalid), ...linesOf(total).filter((line) => line.trim() !== '')];
  const afterBoard = new RegExp(`^(?:${laterLines.map(startOf).join('|')})`, 'm');
  const ending = new RegExp(`(?:^|\n)${patternOf(total)}$`);

  return {
    isRight(text, finished) {
      if (finished) return whole.test(text);
      return linesOf(text).every((line) => !line.endsWith('\n') || anyLine.test(line));
    },
    withoutBoard: (text) => text.slice(Math.max(0, text.search(afterBoard))),
    endsWithTotal: (text) => total.includes('{total}') && ending.test(text),
  };
}
