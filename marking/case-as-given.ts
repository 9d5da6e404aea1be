// A case as a student's program gets it, which is not always as the folder of cases holds it.
import { type Course, hasWordList } from '../assignment/course.ts';
import { readBoard } from '../engine/read/read-board.ts';

/** The text of the board, after its size where the course asks for that. An empty board has the size `0 0`. */
export function boardAsGiven(text: string, { game, program }: Course): string {
  if (!program.sizeLine) return text;
  const board = readBoard(text, { qIsQu: game.qIsQu });
  const rows = board.ok ? board.value : [];
  return `${rows.length} ${rows[0]?.length ?? 0}\n${text}`;
}

/** What a student knows the board and the words as. `words` is absent where a case has none. */
export function inputNamesOf(course: Course): { readonly board: string; readonly words?: string } {
  const { main, input, boardFile, wordsFile } = course.program;
  let names = { board: boardFile, words: wordsFile };
  if (input === 'stdin') names = { board: 'The board, on standard input', words: 'The words, after it' };
  // Only the driver sees the files.
  if (main !== undefined) names = { board: 'The board', words: 'The words' };
  return hasWordList(course) ? names : { board: names.board };
}
