// The form of a report, apart from what it says. A wrong or missing board, word, score or total is not a fault of form.

/** One letter for each kind of line: Title, Row, Verdict, Sum, `_` for a blank line and `?` for any other. */
function kindOf(line: string, columns: number): string {
  if (line === '') return '_';
  if (/^(?:Valid word: \S*(?:, score: -?\d+)?|Invalid word: \S*)\.$/.test(line)) return 'V';
  if (line === 'Boggle board:') return 'T';
  if (/^Total score: -?\d+\.$/.test(line)) return 'S';
  const tiles = line.split(' ');
  return tiles.length === columns && tiles.every((tile) => /^(?:\S|qu)$/i.test(tile)) ? 'R' : '?';
}

/** A part that is missing may take the blank lines round it along, or leave them. */
const WHOLE_REPORT = /^(?:T_R+(?:_|$)|T?_{0,3})V*(?:_S|_)?$/;

/** The text of a program that did not finish is held only to the lines that it completed. */
export function hasRightForm(text: string, columns: number, finished: boolean): boolean {
  const lines = text.split('\n');
  const afterLastNewline = lines.pop();
  const kinds = lines.map((line) => kindOf(line, columns)).join('');
  if (!finished) return !kinds.includes('?');
  return afterLastNewline === '' && WHOLE_REPORT.test(kinds);
}

/** For a board that holds newlines: its rows cannot look right, however rightly they are printed. */
export const withoutBoard = (text: string): string =>
  text.slice(Math.max(0, text.search(/^(?:Valid|Invalid|Total) /m)));
