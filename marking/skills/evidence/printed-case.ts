// What a program printed on one case, with its lines aligned by word.
import type { Board } from '../../../engine/board.ts';
import { upperCase } from '../../../engine/read/lines.ts';
import { longestForm } from '../../output/compare-output.ts';
import type { Attempt } from '../../output/ending.ts';
import { printedText } from '../../output/printed-text.ts';
import type { PrintedVerdict } from '../../output/read-line.ts';
import { BoardAndTotal, hasPlainQ, statementsIn } from '../../output/read-output.ts';
import { newline } from '../../output/spell-out.ts';
import type { WeightedCase } from './case-words.ts';
import { hasBlankCells, misreadBoard } from './misread-board.ts';

export interface WordLine extends Pick<PrintedVerdict, 'word' | 'valid' | 'score'> {
  /** The place of its word in the list. Undefined for a word that is not there, or not there so often. */
  readonly place: number | undefined;
}

export interface PrintedCase {
  readonly testCase: WeightedCase;
  readonly isExact: boolean;
  readonly endedNormally: boolean;
  /** False where the output was cut short. What it then lacks is no evidence. */
  readonly isWhole: boolean;
  readonly hasRightForm: boolean;
  /** The board's letters, as printed. */
  readonly board: string;
  /** It printed Q for each Qu tile, and the rest of the board rightly. `board` then has the tiles put right. */
  readonly printsPlainQ?: boolean;
  /** The board that the program holds, where those letters show how it misread the file. */
  readonly misreadBoard?: Board;
  readonly lines: readonly WordLine[];
  readonly total: number | undefined;
}

/** A right report needs no parsing. */
export function rightlyPrinted(testCase: WeightedCase): PrintedCase {
  const { words, totals } = testCase.result;
  const lines = words.map(({ word, valid, score }, place) => ({ word, valid, score, place }));
  return {
    testCase,
    isExact: true,
    endedNormally: true,
    isWhole: true,
    hasRightForm: true,
    board: testCase.letters,
    lines: testCase.reader.isSilent ? lines.filter(({ valid }) => valid) : lines,
    total: totals.score,
  };
}

export function readPrinted(testCase: WeightedCase, { printed, ending }: Attempt): PrintedCase {
  const { reader, form } = testCase;
  const endedNormally = ending.kind === 'exited';
  const isWhole = printed.length <= longestForm(testCase.report) && (endedNormally || endsWithTotal(printed, testCase));
  const completeLines = isWhole ? printed : printed.subarray(0, printed.lastIndexOf(newline) + 1);

  const gathered = new BoardAndTotal();
  const verdicts: PrintedVerdict[] = [];
  let total: number | undefined;
  for (const statement of statementsIn(completeLines, reader)) {
    gathered.add(statement);
    if (statement.kind === 'total') total = statement.score;
    if (statement.kind === 'verdict') verdicts.push(statement);
  }

  const printsPlainQ = hasPlainQ(gathered.board, testCase);
  const board = printsPlainQ ? testCase.letters : boardAmong(gathered.board, testCase);
  const misread = misreadBoard(board, testCase);
  const text = printedText(completeLines);
  return {
    testCase,
    isExact: false,
    endedNormally,
    isWhole,
    hasRightForm: form.isRight(hasBlankCells(misread) ? form.withoutBoard(text) : text, isWhole),
    board,
    printsPlainQ,
    misreadBoard: misread,
    lines: aligned(verdicts, testCase),
    // Before a crash, it may be only a running total.
    total: isWhole ? (total ?? unlabelledTotal(text, testCase)) : gathered.total,
  };
}

const LONGEST_TOTAL_LINE = 80;
const LONGEST_ENDING = 8192;

/** A program may crash when its report is complete, as by closing a file twice. */
function endsWithTotal(printed: Uint8Array, testCase: WeightedCase): boolean {
  if (testCase.form.endsWithTotal(printedText(printed.subarray(-LONGEST_ENDING)))) return true;
  if (!testCase.reader.hasTotal) return false;
  const end = printedText(printed.subarray(-2 * LONGEST_TOTAL_LINE));
  if (/\ntotal.*\d.*\r?\n$/i.test(end)) return true;
  const standsWhereTheTotalShould = /valid.*\n\n.+\n$/i.test(end);
  return standsWhereTheTotalShould && unlabelledTotal(end, testCase) !== undefined;
}

/** A last line such as `12` or `Sum: 12` is the total, in the wrong form. */
function unlabelledTotal(text: string, { reader }: WeightedCase): number | undefined {
  const lastLine = text.trimEnd().slice(-LONGEST_TOTAL_LINE).split('\n').at(-1) ?? '';
  const [, number] = /^\D*?(-?\d+)\D*$/.exec(lastLine) ?? [];
  return number !== undefined && reader.readLine(lastLine) === undefined ? Number(number) : undefined;
}

/** Debugging lines may look like further rows. */
function boardAmong(printedLetters: string, { letters }: WeightedCase): string {
  if (printedLetters.includes(letters)) return letters;
  const start = upperCase(printedLetters).indexOf(letters);
  return start < 0 ? printedLetters : printedLetters.slice(start, start + letters.length);
}

function aligned(verdicts: readonly PrintedVerdict[], { places }: WeightedCase): WordLine[] {
  const timesPrinted = new Map<string, number>();
  const lines: WordLine[] = [];
  for (const { word, valid, score } of verdicts) {
    const spelling = upperCase(word);
    const earlier = timesPrinted.get(spelling) ?? 0;
    timesPrinted.set(spelling, earlier + 1);
    const place = places.get(spelling)?.[earlier];
    // A debugging line such as `valid=1` is about no word.
    if (place !== undefined || !/\d/.test(word)) lines.push({ word, valid, score, place });
  }
  return lines;
}
