import { expect, test } from 'vitest';
import { seededRandom, shuffle } from '../../../engine/index.ts';
import { generateCases } from '../../../marking/cases/generate/generate-cases.ts';
import { boardOf, exerciseOf, someEnglish } from './other-games.ts';

/** A search that marks each cell as used, and frees none until it starts again. */
function tracesWithoutFreeing(board: string[][], word: string, steps: number[][]) {
  function from(row: number, column: number, index: number, used: Set<string>) {
    if (board[row]?.[column] !== word[index] || used.has(`${row} ${column}`)) return false;
    used.add(`${row} ${column}`);
    return (
      index === word.length - 1 || steps.some(([down, right]) => from(row + down, column + right, index + 1, used))
    );
  }
  return board.some((tiles, row) => tiles.some((_, column) => from(row, column, 0, new Set())));
}

test.each([true, false])('a search that frees no cell misses a word in any order (diagonals: %s)', (diagonals) => {
  const exercise = exerciseOf({ game: { diagonals, lowerCase: false, board: { repeatedLetters: true } } });
  const cases = generateCases({ seed: 1, dictionary: someEnglish.join('\n'), exercise });
  const steps = [-1, 0, 1]
    .flatMap((down) => [-1, 0, 1].map((right) => [down, right]))
    .filter(([down, right]) => diagonals || down * right === 0);
  const random = seededRandom(1);
  for (let tried = 0; tried < 50; tried++) {
    const order = shuffle(steps, random);
    const missed = cases.flatMap((each) =>
      each.result.words.filter(({ word, valid }) => valid && !tracesWithoutFreeing(boardOf(each, false), word, order)),
    );
    expect(missed.length, String(order)).toBeGreaterThan(0);
  }
});
