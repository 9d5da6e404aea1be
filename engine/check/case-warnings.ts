// Warnings about a pair that reads well, but may not be what its author meant.

import type { Board } from '../board.ts';
import { allowsSize } from '../board-shape.ts';
import { type Problem, Problems } from '../problem.ts';
import { lineAt, type WordList, wordAt } from '../read/word-list.ts';
import { plural, quote } from '../wording.ts';
import { areTheExams, examPromises, type Promises, promisedSizes } from './promises.ts';

const EXAM_WORD_LENGTH = 20;

function unfair(found: string, promise: string, promises: Promises): string {
  const promiser = areTheExams(promises) ? 'the exam' : 'the assignment';
  return `${found}, but ${promiser} promises ${promise}, so this case is unfair to students.`;
}

function repeatedTiles(board: Board): string[] {
  const seen = new Set<string>();
  const repeated = new Set<string>();
  for (const row of board) {
    for (const tile of row) {
      if (seen.has(tile)) repeated.add(tile);
      seen.add(tile);
    }
  }
  return [...repeated].sort();
}

const hasTile = (board: Board, tile: string): boolean => board.some((row) => row.includes(tile));

/** Where a board breaks what was promised. */
export function unfairBoard(board: Board, file: string, promises: Promises): Problem[] {
  const warnings: Problem[] = [];
  const rows = board.length;
  const columns = board[0]!.length;
  if (!allowsSize(promises.board, rows, columns)) {
    const message = unfair(`The board is ${rows}x${columns}`, promisedSizes(promises.board), promises);
    warnings.push({ file, code: 'board-size', message });
  }
  const repeated = promises.board.repeatedLetters ? [] : repeatedTiles(board);
  if (repeated.length > 0) {
    const message = unfair(`The board repeats ${repeated.join(', ')}`, 'unique letters', promises);
    warnings.push({ file, code: 'repeated-letters', message });
  }
  if (!promises.qIsQu && hasTile(board, 'QU')) {
    warnings.push({ file, code: 'qu-tile', message: unfair('The board has a Qu tile', 'one letter a cell', promises) });
  }
  return warnings;
}

const longWordMessage = (word: string): string =>
  unfair(`${quote(word)} has ${plural(word.length, 'letter')}`, `at most ${EXAM_WORD_LENGTH}`, examPromises);

/** Where words are too long. Only the exam promises a length. */
export function unfairWords(words: WordList, file: string, promises: Promises): Problem[] {
  if (!areTheExams(promises)) return [];
  const warnings = new Problems(file);
  const { count, starts } = words;
  for (let index = 0; index < count; index++) {
    // A word has no more letters than bytes, so only one of many bytes needs a string.
    const byteLength = starts[index + 1]! - 1 - starts[index]!;
    if (byteLength <= EXAM_WORD_LENGTH) continue;
    const word = wordAt(words, index);
    if (word.length > EXAM_WORD_LENGTH) warnings.add('long-word', lineAt(words, index), () => longWordMessage(word));
  }
  return warnings.list();
}

/** Under dictionary rules, a Q that may stand for Qu. */
export function bareQ(board: Board, file: string): Problem[] {
  if (!hasTile(board, 'Q')) return [];
  return [{ file, code: 'bare-q', message: 'Q was read as the letter Q. If it means Qu, write Qu or use --q-is-qu.' }];
}
