// The skills `board` and `words`. A slip in upper-casing costs more where it changes verdicts, and not only the print.
import { upperCase } from '../../../engine/read/lines.ts';
import type { PrintedCase } from '../evidence/printed-case.ts';
import type { Evidence } from '../evidence/set-aside.ts';
import { notSeen, type Showing } from './showing.ts';
import { type Count, NO_EVIDENCE, tally } from './tally.ts';

const searchesAsTyped = 'does not upper-case the board that it searches';

function lettersInPlace({ board, isWhole, testCase: { letters } }: PrintedCase): Count {
  if (!isWhole && board.length < letters.length && letters.startsWith(board)) return NO_EVIDENCE;
  const right = [...letters].filter((letter, index) => board[index] === letter).length;
  return { right, seen: Math.max(letters.length, board.length) };
}

export function boardSkill({ cases, comparesAsTyped, lowerCaseSpared }: Evidence): Showing {
  const { seen, wrong, rate: printedRightly, inHowMany } = tally(cases, lettersInPlace);
  const rate = printedRightly * lowerCaseSpared;
  if (seen === 0) return notSeen('the program crashed or was stopped before it printed the board');
  if (cases.every(({ board }) => board === '')) return { seen, rate, fault: 'does not print the board' };
  if (wrong > 0) return { seen, rate, fault: `gets the board's letters wrong ${inHowMany}` };
  return { seen, rate, fault: comparesAsTyped === 'board' ? searchesAsTyped : '' };
}

function wordsPrintedOnce({ lines, isWhole, testCase }: PrintedCase): Count {
  const right = lines.filter(({ word, place }) => place !== undefined && word === upperCase(word)).length;
  // Where silence is a verdict, a word with no line was rejected.
  if (isWhole && testCase.reader.isSilent) return { right, seen: lines.length };
  if (isWhole) return { right, seen: Math.max(testCase.testWords.length, lines.length) };
  // A loop that never ends may repeat a word without end, and is paid for as a case that did not end normally.
  return { right, seen: Math.min(testCase.testWords.length, lines.length) };
}

export function wordsSkill({ cases, comparesAsTyped, lowerCaseSpared }: Evidence): Showing {
  if (cases.every(({ lines }) => lines.length === 0)) return notSeen('the program prints no verdict on any word');
  const { seen, wrong, rate: printedRightly, inHowMany } = tally(cases, wordsPrintedOnce);
  const rate = printedRightly * lowerCaseSpared;
  if (wrong > 0) return { seen, rate, fault: `misses, repeats or misprints words ${inHowMany}` };
  if (comparesAsTyped === 'words') return { seen, rate, fault: 'does not upper-case the words that it traces' };
  // A report with no board has no skill `board` to pay in.
  const paysForBoard = comparesAsTyped === 'board' && !cases.some(({ testCase }) => testCase.reader.hasBoard);
  return { seen, rate, fault: paysForBoard ? searchesAsTyped : '' };
}
