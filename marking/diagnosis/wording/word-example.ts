import { type Board, type Cell, check, type Reason, readBoard, readWords } from '../../../engine/index.ts';
import { upperCase } from '../../../engine/read/lines.ts';
import type { Case } from '../../cases/case.ts';
import type { Example } from '../diagnosis.ts';
import { exampleOn, speltLine, speltOut } from './example.ts';
import { verdictLine } from './report-lines.ts';

export interface WordExample extends Example {
  readonly word: string;
  readonly cells: readonly Cell[];
}

export const tilesIn = (word: string, board: Board): string[] =>
  board.flat().includes('QU') ? (word.match(/QU|./gsu) ?? []) : [...word];

/** The first cell that holds each tile. A letter that is not on the board has none. */
function cellsOfLetters(board: Board, word: string): Cell[] {
  return tilesIn(word, board).flatMap((tile): Cell[] => {
    const row = board.findIndex((tiles) => tiles.includes(tile));
    const column = board[row]?.indexOf(tile);
    return column === undefined ? [] : [[row, column]];
  });
}

/**
 * One word beside the line that the program printed for it, and the engine's reason if the word is invalid.
 * A word that is valid by itself, and not in its place in the list, has scored already.
 */
export function wordExample(
  testCase: Case,
  typed: string,
  line: string,
  isValidInList = true,
): { example: WordExample; reason?: Reason } {
  const { course, dictionary } = testCase.exercise;
  // The program may have cut the word, even down to nothing, so the case's result may not have it.
  const [verdict] = check(
    readBoard(testCase.board, { qIsQu: course.game.qIsQu }),
    readWords(typed),
    dictionary && { ok: true, value: dictionary, warnings: [] },
    { rules: course.game },
  ).result().words;
  const word = upperCase(typed);
  const isRepeat = !isValidInList && dictionary !== undefined;
  const expected = verdictLine(
    { word, valid: !isRepeat && verdict?.valid === true, score: verdict?.score ?? 0 },
    course.report,
  );
  const example = { ...exampleOn(testCase, speltLine(expected), speltLine(line)), word: speltOut(word) };
  if (verdict?.valid)
    return { example: { ...example, cells: verdict.cells }, reason: isRepeat ? 'repeated' : undefined };
  const cells = cellsOfLetters(testCase.result.board, word);
  return { example: { ...example, cells }, reason: verdict?.reason ?? 'too-short' };
}
