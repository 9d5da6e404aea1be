import type { Case } from '../cases/case.ts';
import { type Reading, readingOf } from '../output/reading.ts';
import { upperWords } from './cased.ts';
import { rules } from './habits.ts';
import { judgeAll, mostCells, type Puzzle } from './judge.ts';

/** A case, taken apart once for the models. */
export interface Sheet extends Case {
  readonly tiles: string[][];
  readonly puzzle: Puzzle;
  readonly right: Reading;
  /** False where the models cannot follow the engine: a Qu tile, a board past 5x6, a word that is very hard to trace. */
  readonly modelled: boolean;
}

export function sheetOf(testCase: Case): Sheet {
  const [, board = ''] = new TextDecoder().decode(testCase.report).split('\n\n', 2);
  const tiles = board.split('\n').map((row) => row.split(' '));
  const words = testCase.words.split('\n').slice(0, -1);
  const puzzle = { letters: testCase.board.replaceAll('\n', ''), columns: tiles[0]?.length ?? 0, words };
  const right = readingOf(testCase.report);
  const modelled =
    puzzle.letters.length === tiles.flat().length &&
    puzzle.letters.length <= mostCells &&
    right.verdicts.length === words.length &&
    judgeAll(rules, puzzle).every(
      (valid, index) =>
        valid === right.verdicts[index]?.valid && upperWords(words)[index] === right.verdicts[index].word,
    );
  return { ...testCase, tiles, puzzle, right, modelled };
}
