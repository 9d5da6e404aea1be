// What a program's output says: its board, its words and its total, in whatever form.
import { fillIn } from '../../../engine/report-wording.ts';
import type { Puzzle } from '../board/puzzle.ts';
import { gistOf, type Layout, linesOf } from './layout.ts';
import { type PrintedRows, readRows } from './read-rows.ts';
import { type Claim, type PrintedLine, readWords } from './read-words.ts';

export interface PrintedTotal {
  readonly total: number;
  readonly line: PrintedLine;
}

export interface Listing {
  readonly rows: PrintedRows;
  readonly claims: readonly Claim[];
  readonly total: PrintedTotal | undefined;
  /** How many lines say nothing that could be read. */
  readonly unreadLines: number;
}

/** All that comes before the first word. */
export const headOf = ({ board }: Puzzle, { report }: Layout): string =>
  fillIn(report.board, { board: board.map((tiles) => tiles.join(' ')).join('\n') });

export const newlinesIn = (text: string): number => text.split('\n').length - 1;

const numbered = (text: string, first: number): PrintedLine[] =>
  linesOf(text).map((line, index) => ({ text: line, number: first + index }));

/** The start and the end are cut off first where they are exact, so that no row or label is taken for a word. */
export function readListing(text: string, puzzle: Puzzle, layout: Layout): Listing {
  const head = headOf(puzzle, layout);
  const hasExactHead = text.startsWith(head);
  const rest = hasExactHead ? text.slice(head.length) : text;
  const tail = exactTailOf(rest, layout);
  const firstLine = hasExactHead ? newlinesIn(head) + 1 : 1;
  let lines = numbered(rest.slice(0, rest.length - (tail?.length ?? 0)), firstLine);
  const tailLines = numbered(tail ?? '', firstLine + lines.length);

  let rows: PrintedRows = { letters: layout.hasBoard ? puzzle.moves.tiles.join('') : '', lines: [] };
  if (layout.hasBoard && !hasExactHead) rows = readRows(lines, puzzle, layout);
  let total = totalIn(tail === undefined ? lines : tailLines, layout);
  const taken = new Set([...rows.lines, total?.line]);
  lines = lines.filter((line) => !taken.has(line) && line.text.trim() !== '');
  if (!hasExactHead || tail === undefined) lines = withoutTitles(lines, puzzle, layout);

  const claims = readWords(lines, puzzle, layout);
  if (layout.hasTotal) total ??= relabelledTotal(lines, claims);
  return { rows, claims, total, unreadLines: lines.length - new Set(claims.map(({ line }) => line)).size };
}

/** Room for the wording of the total, and for its number. */
const SPARE_CHARACTERS = 100;

function exactTailOf(text: string, { report, hasTotal }: Layout): string | undefined {
  const numbers = text.slice(-report.total.length - SPARE_CHARACTERS).match(/\d+/g) ?? [];
  const tails = (hasTotal ? numbers : ['']).map((total) => fillIn(report.total, { total }));
  // The end of a word's line, such as "SUBTOTAL 11", is no total.
  return tails.find((tail) => text === tail || text.endsWith(tail === '' ? '' : `\n${tail}`));
}

function totalIn(lines: readonly PrintedLine[], { totalLine }: Layout): PrintedTotal | undefined {
  const line = lines.findLast(({ text }) => totalLine(text) !== undefined);
  return line && { total: totalLine(line.text)?.number ?? Number.NaN, line };
}

/** A title may be a word of the board too. One line is then left to claim it. */
function withoutTitles(lines: readonly PrintedLine[], { due }: Puzzle, { titles }: Layout): PrintedLine[] {
  const dropped = new Set<PrintedLine>();
  for (const title of titles) {
    const alike = lines.filter((line) => !dropped.has(line) && gistOf(line.text) === title);
    const [first] = alike;
    if (first && (alike.length > 1 || !due.has(title))) dropped.add(first);
  }
  return lines.filter((line) => !dropped.has(line));
}

const OTHER_TOTAL = /^(?=.*(?:total|score|sum|point))\D*\d+\D*$|^\W*\d+\W*$/i;
const LONGEST_TOTAL_LINE = 100;

/** After the last word: one number, alone or under another label. */
function relabelledTotal(lines: readonly PrintedLine[], claims: readonly Claim[]): PrintedTotal | undefined {
  const lastClaim = claims.at(-1)?.line.number ?? 0;
  const line = lines.findLast(
    ({ text, number }) => number > lastClaim && text.length <= LONGEST_TOTAL_LINE && OTHER_TOTAL.test(text),
  );
  return line && { total: Number(/\d+/.exec(line.text)?.[0]), line };
}
