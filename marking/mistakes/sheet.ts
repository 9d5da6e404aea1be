import type { Board } from '../../engine/board.ts';
import type { Case } from '../cases/case.ts';
import { isLegible } from '../output/read-output.ts';
import type { Reading } from '../output/reading.ts';
import { upperWords } from './cased.ts';
import { rules } from './habits.ts';
import { judgeAll, mostCells, type Puzzle } from './judge.ts';

/** A case, taken apart once for the models. */
export interface Sheet extends Case {
  readonly tiles: Board;
  readonly puzzle: Puzzle;
  readonly right: Reading;
  /** False where the models cannot follow the engine: a Qu tile, a board past 5x6, a word that is very hard to trace. */
  readonly modelled: boolean;
}

function rightReading({ result }: Case): Reading {
  const verdicts = result.words.map(({ word, valid, score }) => {
    const line = valid ? `Valid word: ${word}, score: ${score}.` : `Invalid word: ${word}.`;
    return { kind: 'verdict', line, word, valid, score } as const;
  });
  return { board: result.board.flat().join(''), verdicts, total: result.totals.score, clear: true };
}

export function sheetOf(testCase: Case): Sheet {
  const tiles = testCase.result.board;
  const words = testCase.words.split('\n').slice(0, -1);
  const puzzle = { letters: testCase.board.replaceAll('\n', ''), columns: tiles[0]?.length ?? 0, words };
  const right = rightReading(testCase);
  const modelled =
    puzzle.letters.length === tiles.flat().length &&
    puzzle.letters.length <= mostCells &&
    right.verdicts.length === words.length &&
    right.verdicts.every(({ word }) => isLegible(word)) &&
    judgeAll(rules, puzzle).every(
      (valid, index) =>
        valid === right.verdicts[index]?.valid && upperWords(words)[index] === right.verdicts[index].word,
    );
  return { ...testCase, tiles, puzzle, right, modelled };
}
