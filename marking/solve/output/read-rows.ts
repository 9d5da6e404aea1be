// Finds the board among lines that do not start exactly as the report does. A row may look just like a word.
import type { Puzzle } from '../board/puzzle.ts';
import { gistOf, type Layout } from './layout.ts';
import type { PrintedLine } from './read-words.ts';

export interface PrintedRows {
  /** In the letter case that was printed. Empty if there is no board. */
  readonly letters: string;
  readonly lines: readonly PrintedLine[];
}

/** Room for any board, and for what is printed before it. */
const MOST_LINES_SEARCHED = 2000;

const SPACED_ROW = /^\P{L}*(?:(?:qu|\p{L})\P{L}+)+(?:qu|\p{L})\P{L}*$/iu;

export const withoutU = (letters: string): string => letters.replace(/(Q)U/gi, '$1');

export function readRows(lines: readonly PrintedLine[], puzzle: Puzzle, layout: Layout): PrintedRows {
  const label = /([^\n]*)\{board\}/.exec(layout.report.board)?.[1]?.trim() ?? '';
  const lettersOf = ({ text }: PrintedLine): string => text.replace(label, '').replace(/\P{L}+/gu, '');
  const lettered = lines.slice(0, MOST_LINES_SEARCHED).filter((line) => lettersOf(line) !== '');
  const rows = rightRows(lettered, lettersOf, puzzle) ?? wrongRows(lettered, puzzle, layout);

  // Where the board is left out, a board of one row can be spelt by its one word.
  const isOnlyListing = ({ text }: PrintedLine): boolean =>
    puzzle.due.has(layout.wordLine(text)?.word?.toUpperCase() ?? '') &&
    lines.filter((line) => gistOf(line.text) === gistOf(text)).length === 1;
  if (rows.every(isOnlyListing)) return { letters: '', lines: [] };
  return { letters: rows.map(lettersOf).join(''), lines: rows };
}

/** The first run of lines whose letters are the board's. The Qu tile may have lost its U. */
function rightRows(
  lines: readonly PrintedLine[],
  lettersOf: (line: PrintedLine) => string,
  { moves }: Puzzle,
): PrintedLine[] | undefined {
  const letters = lines.map((line) => lettersOf(line).toUpperCase());
  for (const wanted of [moves.tiles.join(''), moves.tiles.map(withoutU).join('')]) {
    for (const start of lines.keys()) {
      let end = start;
      let length = 0;
      for (; end < lines.length && wanted.startsWith(letters[end] ?? '', length); end++) {
        length += letters[end]?.length ?? 0;
      }
      if (length === wanted.length) return lines.slice(start, end);
    }
  }
  return undefined;
}

/** Lines of single letters, or else the lines before the first word that are as long as a side of the board. */
function wrongRows(lines: readonly PrintedLine[], puzzle: Puzzle, layout: Layout): PrintedLine[] {
  const spaced = lines.filter(({ text }) => SPACED_ROW.test(text) && !layout.wordLine(text));
  if (spaced.length > 0) return spaced;
  const untitled = lines.filter(({ text }) => !layout.titles.includes(gistOf(text)));
  const isRow = ({ text }: PrintedLine): boolean =>
    /^\p{L}+$/u.test(text.trim()) && [puzzle.rows, puzzle.columns].includes(withoutU(text.trim()).length);
  const isWord = ({ text }: PrintedLine): boolean => layout.isBare && puzzle.due.has(gistOf(text));
  const end = untitled.findIndex((line) => !isRow(line) || isWord(line));
  return untitled.slice(0, Math.min(end < 0 ? untitled.length : end, Math.max(puzzle.rows, puzzle.columns)));
}
