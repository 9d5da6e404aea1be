import type { Result, WordResult } from '../../engine/index.ts';
import { type PrintedVerdict, wordAsRead } from './read-line.ts';
import { BoardAndTotal, statementsIn } from './read-output.ts';

function isSameVerdict(printed: PrintedVerdict, expected: WordResult): boolean {
  const { word, score = expected.score } = wordAsRead(expected.word);
  const isSameWord = printed.word.toUpperCase() === word.toUpperCase();
  return isSameWord && printed.valid === expected.valid && printed.score === score;
}

/** Whether an output, in any form, has the result's board, verdicts and total. It stops at the first wrong verdict. */
export function agreesWithResult(printed: Uint8Array, { board, words, totals }: Result): boolean {
  const gathered = new BoardAndTotal();
  let verdicts = 0;
  for (const statement of statementsIn(printed)) {
    if (statement.kind === 'unclear') return false;
    gathered.add(statement);
    if (statement.kind !== 'verdict') continue;
    const expected = words[verdicts];
    if (!expected || !isSameVerdict(statement, expected)) return false;
    verdicts++;
  }
  const isSameBoard = gathered.board.toUpperCase() === board.flat().join('');
  return isSameBoard && verdicts === words.length && gathered.total === totals.score;
}
