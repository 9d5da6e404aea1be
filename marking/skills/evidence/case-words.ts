import type { Cell } from '../../../engine/board.ts';
import type { Case } from '../../cases/case.ts';
import { groupBy } from '../../names.ts';
import { wordAsRead } from '../../output/read-line.ts';
import { rulesBrokenOn, type WordRule } from './rules-broken.ts';

/** A word, and what a verdict on it is evidence of. */
export interface TestWord {
  /** In upper case. */
  readonly word: string;
  /** Empty for a valid word. */
  readonly breaks: readonly WordRule[];
  /** False of an invalid word. */
  readonly goesDiagonally: boolean;
  /** Where it has lower case: in the list as typed, and among its letters on the board. */
  readonly lowerInList: boolean;
  readonly lowerOnBoard: boolean;
}

/** A case, taken apart once for the whole class. */
export interface WeightedCase extends Case {
  readonly weight: number;
  /** The board's, in upper case, row after row. */
  readonly letters: string;
  readonly testWords: readonly TestWord[];
  /** Each word's places in the list, under the spelling in which a printed line would show it. */
  readonly places: ReadonlyMap<string, readonly number[]>;
}

export function hasDiagonalStep(cells: readonly Cell[]): boolean {
  return cells.some(([row, column], index) => {
    const [rowBefore, columnBefore] = cells[index - 1] ?? [row, column];
    return row !== rowBefore && column !== columnBefore;
  });
}

export function weightedCase(testCase: Case, weight: number): WeightedCase {
  const { board, words } = testCase.result;
  const rulesBrokenBy = rulesBrokenOn(board);
  const asTyped = testCase.words.split('\n');
  const lowerCaseLetters = testCase.board.match(/[a-z]/g)?.map((letter) => letter.toUpperCase()) ?? [];

  function rulesOf(word: string, valid: boolean): WordRule[] {
    if (valid) return [];
    const broken = rulesBrokenBy(word);
    return broken.length > 0 ? broken : ['no-reuse'];
  }

  const testWords = words.map((verdict, place) => ({
    word: verdict.word,
    breaks: rulesOf(verdict.word, verdict.valid),
    goesDiagonally: verdict.valid && hasDiagonalStep(verdict.cells),
    lowerInList: /[a-z]/.test(asTyped[place] ?? ''),
    lowerOnBoard: lowerCaseLetters.some((letter) => verdict.word.includes(letter)),
  }));
  const places = groupBy(words.keys(), (place) => wordAsRead(words[place]?.word ?? '').word);
  return { ...testCase, weight, letters: board.flat().join(''), testWords, places };
}
