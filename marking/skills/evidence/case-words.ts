import type { Cell } from '../../../engine/board.ts';
import type { WordResult } from '../../../engine/check/result.ts';
import { pointsFor } from '../../../engine/rules.ts';
import type { Case } from '../../cases/case.ts';
import { groupBy } from '../../names.ts';
import { type ReportReader, readerOf } from '../../output/reader/report-reader.ts';
import { type ReportForm, reportForm } from './report-form.ts';
import { rulesBrokenOn, type WordRule } from './rules-broken.ts';

/** A word, and what a verdict on it is evidence of. */
export interface TestWord {
  /** In upper case. */
  readonly word: string;
  /** Empty for a valid word. */
  readonly breaks: readonly WordRule[];
  /** What it scores if it is accepted. */
  readonly points: number;
  /** It has a Q, on a board that has the Qu tile, in a game with that skill. */
  readonly hasQu: boolean;
  /** False of an invalid word. */
  readonly goesDiagonally: boolean;
  /** Where it has lower case: in the list as typed, and among its letters on the board. */
  readonly lowerInList: boolean;
  readonly lowerOnBoard: boolean;
}

/** A case, taken apart once for the whole class. */
export interface WeightedCase extends Case {
  readonly weight: number;
  readonly reader: ReportReader;
  readonly form: ReportForm;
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

/** What the word is, whatever rules it breaks. */
export function plainFactsOf(word: string, { exercise, result }: Case): Pick<TestWord, 'word' | 'points' | 'hasQu'> {
  const { game } = exercise.course;
  const hasQu = game.qIsQu && word.includes('Q') && result.board.some((row) => row.includes('QU'));
  return { word, points: pointsFor(word.length, game), hasQu };
}

export function weightedCase(testCase: Case, weight: number): WeightedCase {
  const { board, words } = testCase.result;
  const { game, report } = testCase.exercise.course;
  const reader = readerOf(testCase);
  const rulesBrokenBy = rulesBrokenOn(board, testCase.exercise);
  const asTyped = testCase.words.split('\n');
  const lowerCaseLetters = testCase.board.match(/[a-z]/g)?.map((letter) => letter.toUpperCase()) ?? [];

  function rulesOf(verdict: WordResult): WordRule[] {
    if (verdict.valid) return [];
    // Scoring a word only once comes with the dictionary.
    if (verdict.reason === 'not-in-dictionary' || verdict.reason === 'repeated') return ['dictionary'];
    const broken = rulesBrokenBy(verdict.word);
    if (broken.some((rule) => rule !== 'dictionary')) return broken;
    // Its letters are there often enough, so it can be had by using a cell twice, or else by a jump.
    return game.board.repeatedLetters ? ['no-reuse', 'tracing', ...broken] : ['no-reuse', ...broken];
  }

  const testWords = words.map((verdict, place) => ({
    ...plainFactsOf(verdict.word, testCase),
    breaks: rulesOf(verdict),
    goesDiagonally: verdict.valid && hasDiagonalStep(verdict.cells),
    lowerInList: /[a-z]/.test(asTyped[place] ?? ''),
    lowerOnBoard: lowerCaseLetters.some((letter) => verdict.word.includes(letter)),
  }));
  const places = groupBy(words.keys(), (place) => reader.wordAsRead(words[place]?.word ?? '').word);
  const form = reportForm(report, board[0]?.length ?? 1);
  return { ...testCase, weight, reader, form, letters: board.flat().join(''), testWords, places };
}
