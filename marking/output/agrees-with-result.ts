import type { WordResult } from '../../engine/index.ts';
import type { Expected } from './expected.ts';
import type { PrintedVerdict } from './read-line.ts';
import { BoardAndTotal, statementsIn } from './read-output.ts';
import { type ReportReader, readerOf } from './reader/report-reader.ts';

function isSameVerdict(printed: PrintedVerdict, expected: WordResult, { wordAsRead }: ReportReader): boolean {
  const { word, score = expected.score } = wordAsRead(expected.word);
  const isSameWord = printed.word.toUpperCase() === word.toUpperCase();
  return isSameWord && printed.valid === expected.valid && printed.score === score;
}

/** Whether an output, in any form, has the result's board, verdicts and total. It stops at the first wrong verdict. */
export function agreesWithResult(printed: Uint8Array, answer: Expected): boolean {
  const reader = readerOf(answer);
  if (!reader.canRead) return false;
  const { board, words: listed, totals } = answer.result;
  const words = reader.isSilent ? listed.filter(({ valid }) => valid) : listed;
  const gathered = new BoardAndTotal();
  let verdicts = 0;
  for (const statement of statementsIn(printed, reader)) {
    if (statement.kind === 'unclear') return false;
    gathered.add(statement);
    if (statement.kind !== 'verdict') continue;
    const expected = words[verdicts];
    if (!expected || !isSameVerdict(statement, expected, reader)) return false;
    verdicts++;
  }
  const isSameBoard = !reader.hasBoard || gathered.board.toUpperCase() === board.flat().join('');
  const isSameTotal = !reader.hasTotal || gathered.total === totals.score;
  return isSameBoard && verdicts === words.length && isSameTotal;
}
