// Warnings about a pair that reads well, but may not be what its author meant.

import type { Board } from '../board.ts';
import { type Problem, Problems } from '../problem.ts';
import { lineAt, type WordList, wordAt } from '../read/word-list.ts';
import { plural, quote } from '../wording.ts';

const EXAM_SIDE = 4;
const EXAM_WORD_LENGTH = 20;

const unfair = (broken: string): string => `${broken}, so this case is unfair to students.`;

/** Where a board breaks the exam's promises. */
export function unfairBoard(board: Board, file: string): Problem[] {
  const warnings: Problem[] = [];
  const warn = (code: string, broken: string) => warnings.push({ file, code, message: unfair(broken) });
  const [rows, columns] = [board.length, board[0]!.length];
  if (rows !== EXAM_SIDE || columns !== EXAM_SIDE)
    warn('board-size', `The board is ${rows}x${columns}, but the exam promises 4x4`);
  const [tiles, repeats] = [new Set<string>(), new Set<string>()];
  for (const row of board) for (const tile of row) (tiles.has(tile) ? repeats : tiles).add(tile);
  if (repeats.size > 0) {
    warn(
      'repeated-letters',
      `The board repeats ${[...repeats].sort().join(', ')}, but the exam promises unique letters`,
    );
  }
  if (tiles.has('QU')) warn('qu-tile', 'The board has a Qu tile, but the exam promises one letter a cell');
  return warnings;
}

/** Where words break the exam's promises. */
export function unfairWords(words: WordList, file: string): Problem[] {
  const warnings = new Problems(file);
  const { count, starts } = words;
  for (let index = 0; index < count; index++) {
    if (starts[index + 1]! - 1 - starts[index]! <= EXAM_WORD_LENGTH) continue;
    // That was its length in bytes.
    const word = wordAt(words, index);
    if (word.length <= EXAM_WORD_LENGTH) continue;
    const describe = () =>
      unfair(`${quote(word)} has ${plural(word.length, 'letter')}, but the exam promises at most 20`);
    warnings.add('long-word', lineAt(words, index), describe);
  }
  return warnings.list();
}

/** Under dictionary rules, a Q that may stand for Qu. */
export function bareQ(board: Board, file: string): Problem[] {
  if (!board.some((row) => row.includes('Q'))) return [];
  return [{ file, code: 'bare-q', message: 'Q was read as the letter Q. If it means Qu, write Qu or use --q-is-qu.' }];
}
