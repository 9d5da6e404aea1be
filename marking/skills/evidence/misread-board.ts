import type { Board } from '../../../engine/board.ts';
import { upperCase } from '../../../engine/read/lines.ts';
import type { WeightedCase } from './case-words.ts';

/** A cell that holds no letter. */
const BLANK = '\n';

export const hasBlankCells = (board: Board | undefined): boolean => board?.flat().includes(BLANK) ?? false;

/** The board that a program holds, if it printed what the usual slips in reading make of the file. */
export function misreadBoard(printedLetters: string, testCase: WeightedCase): Board | undefined {
  const printed = upperCase(printedLetters);
  if (printed === testCase.letters) return undefined;

  const rows = testCase.result.board;
  const columns = rows[0]?.length ?? 0;
  const cells = rows.length * columns;
  const file = upperCase(testCase.board);
  const sorted = (letters: string): string => [...letters].sort().join('');
  const candidates = [
    // The right letters in other cells, as when rows and columns are swapped.
    sorted(printed) === sorted(testCase.letters) ? printed : '',
    // `%c` takes each newline for a tile.
    file.slice(0, cells),
    // `fgets`, with no room for the newline, takes it for a row.
    file.replaceAll('\n', BLANK.repeat(columns)).slice(0, cells),
  ];
  const held = candidates.find((tiles) => tiles.length === cells && tiles.replaceAll(BLANK, '') === printed);
  if (held === undefined) return undefined;
  return rows.map((_, row) => [...held.slice(row * columns, (row + 1) * columns)]);
}
