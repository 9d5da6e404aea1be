import { type Board, type Cell, check, type Reason, readBoard, readWords } from '../../../engine/index.ts';
import { upperCase } from '../../../engine/read/lines.ts';
import { plural } from '../../../engine/wording.ts';
import type { Case } from '../../cases/case.ts';
import type { Behaviour } from '../../mistakes/model/behaviour.ts';
import { directions, touches } from '../../mistakes/model/steps.ts';
import type { DiagnosisId, Example } from '../diagnosis.ts';
import { exampleOn, speltOut } from './example.ts';
import { verdictLine } from './report-lines.ts';

export interface WordExample extends Example {
  readonly word: string;
  readonly cells: readonly Cell[];
}

/** The first cell that holds each letter. A letter that is not on the board has none. */
function cellsOfLetters(board: Board, word: string): Cell[] {
  return [...word].flatMap((letter): Cell[] => {
    const row = board.findIndex((tiles) => tiles.includes(letter));
    const column = board[row]?.indexOf(letter);
    return column === undefined ? [] : [[row, column]];
  });
}

/** One word beside the line that the program printed for it, and the engine's reason if the word is invalid. */
export function wordExample(testCase: Case, typed: string, line: string): { example: WordExample; reason?: Reason } {
  // The program may have cut the word, even down to nothing, so the case's result may not have it.
  const [verdict] = check(readBoard(testCase.board), readWords(typed)).result().words;
  const word = upperCase(typed);
  const expected = verdictLine({ word, valid: verdict?.valid ?? false, score: verdict?.score ?? 0 });
  const example = { ...exampleOn(testCase, speltOut(expected), speltOut(line)), word: speltOut(word) };
  if (verdict?.valid) return { example: { ...example, cells: verdict.cells } };
  const cells = cellsOfLetters(testCase.result.board, word);
  return { example: { ...example, cells }, reason: verdict?.reason ?? 'too-short' };
}

interface LetterStep {
  readonly from: string;
  readonly to: string;
  readonly down: number;
  readonly right: number;
}

/** Each step of a word that has a cell for every letter. */
function stepsOf({ word, cells }: WordExample): LetterStep[] {
  return cells.slice(1).map(([row, column], index) => {
    const [fromRow, fromColumn] = cells[index] ?? [0, 0];
    return { from: word.charAt(index), to: word.charAt(index + 1), down: row - fromRow, right: column - fromColumn };
  });
}

/** Completes "it accepted WORD, ...". */
export function whyInvalid(example: WordExample, reason: Reason): string {
  const { word, board } = example;
  const letters = [...word];
  const tiles = board.flat();
  if (reason === 'too-short') return `which has only ${plural(word.length, 'letter')}`;
  if (reason === 'letter-not-on-board' || reason === 'not-letters') {
    return `though ${letters.find((letter) => !tiles.includes(letter))} is not on the board`;
  }
  const lettersHaveOneCell = new Set(tiles).size === tiles.length && !tiles.includes('QU');
  if (!lettersHaveOneCell) return 'which cannot be traced';
  const gap = stepsOf(example).find(({ down, right }) => !touches(down, right));
  if (gap) return `though ${gap.from} and ${gap.to} do not touch`;
  const repeated = letters.find((letter, index) => word.indexOf(letter) < index);
  return `which uses ${repeated} twice`;
}

/** Completes "it rejected WORD, ...". `behaviour` is the program's, where the variant of its mistake is known. */
export function whyValid(example: WordExample, typed: string, id: DiagnosisId, behaviour?: Behaviour): string {
  const refused = stepsOf(example).find(({ down, right }) => behaviour?.refuses?.(down, right));
  if (refused && id === 'no-diagonals') return `where ${refused.from} and ${refused.to} touch at a corner`;
  if (refused && id === 'missing-direction') {
    const direction = directions.find(({ down, right }) => down === refused.down && right === refused.right);
    return `where the move from ${refused.from} to ${refused.to} is ${direction?.name}`;
  }
  if (id === 'min-length') return `though ${plural(example.word.length, 'letter')} are enough`;
  if (id === 'state-leak') return 'which shares a cell with an earlier word';
  if (id === 'letter-case') {
    const compared = behaviour?.wordCase(typed) ?? typed;
    const boardIsToBlame = compared === upperCase(typed);
    return boardIsToBlame ? 'which has a lower-case letter in board.txt' : `written "${typed}" in words.txt`;
  }
  return 'which can be traced';
}
