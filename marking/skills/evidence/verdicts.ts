// A program's verdicts, each on the word and the board that the program itself had. A slip in reading or printing
// is then paid for once, and not again as wrong verdicts.
import { type Board, type Cell, cellsOf } from '../../../engine/board.ts';
import { upperCase } from '../../../engine/read/lines.ts';
import { hasDiagonalStep, plainFactsOf, type TestWord, type WeightedCase } from './case-words.ts';
import type { PrintedCase, WordLine } from './printed-case.ts';
import { rulesBrokenOn } from './rules-broken.ts';

export interface JudgedWord {
  readonly testWord: TestWord;
  readonly accepted: boolean;
  /** Undefined where the verdict was not printed, but follows from the program's silence. */
  readonly score: number | undefined;
}

export interface JudgedCase extends PrintedCase {
  readonly verdicts: readonly JudgedWord[];
}

/** What is printed wrongly may have been read wrongly, or only printed so. */
interface Reading {
  readonly boardIsMisread: boolean;
  readonly wordsAreMisread: boolean;
}

export const isValid = ({ testWord }: JudgedWord): boolean => testWord.breaks.length === 0;
export const isRight = (verdict: JudgedWord): boolean => verdict.accepted === isValid(verdict);

export const keeping = (cases: readonly JudgedCase[], isKept: (verdict: JudgedWord) => boolean): JudgedCase[] =>
  cases.map((each) => ({ ...each, verdicts: each.verdicts.filter(isKept) }));

/** The cases under each reading that the output allows. Nearly always there is only one. */
export function readingsOf(cases: readonly PrintedCase[]): JudgedCase[][] {
  const unprinted = unprintedVerdict(cases);
  const boardReadings = cases.some(({ misreadBoard }) => misreadBoard) ? [false, true] : [false];
  const wordReadings = cases.some(mayMisprintWords) ? [true, false] : [true];
  const readings = boardReadings.flatMap((boardIsMisread) =>
    wordReadings.map((wordsAreMisread): Reading => ({ boardIsMisread, wordsAreMisread })),
  );
  return readings.map((reading) => cases.map((each) => ({ ...each, verdicts: verdictsOf(each, reading, unprinted) })));
}

/** It has a line for each word, and some line names no word of the list. */
const mayMisprintWords = ({ lines, testCase }: PrintedCase): boolean =>
  !testCase.reader.isSilent &&
  lines.length === testCase.testWords.length &&
  lines.some(({ place }) => place === undefined);

/** What the program's silence on a word means, if that shows. */
function unprintedVerdict(cases: readonly PrintedCase[]): boolean | undefined {
  if (cases.some(({ testCase }) => testCase.reader.isSilent)) return false;
  const prints = (verdict: boolean): boolean => cases.some(({ lines }) => lines.some(({ valid }) => valid === verdict));
  const printsValid = prints(true);
  const printsInvalid = prints(false);
  if (!printsValid && !printsInvalid) return undefined;
  // It only ever prints one verdict, so silence is the other.
  if (!printsValid) return true;
  if (!printsInvalid) return false;

  const leftOut = cases.flatMap((each) => placesLeftOut(each).map((place) => each.testCase.testWords[place]));
  if (leftOut.length === 0) return undefined;
  const leavesOutAValidWord = leftOut.some((testWord) => testWord?.breaks.length === 0);
  return leavesOutAValidWord ? undefined : false;
}

/** A report that was typed into the program may still share a word with the case. */
function isAboutThisCase({ board, misreadBoard, lines, testCase }: PrintedCase): boolean {
  if (upperCase(board) === testCase.letters || misreadBoard) return true;
  const ofTheList = lines.filter(({ place }) => place !== undefined).length;
  return ofTheList >= lines.length / 2;
}

function verdictsOf(printed: PrintedCase, reading: Reading, unprinted: boolean | undefined): JudgedWord[] {
  if (!isAboutThisCase(printed)) return [];
  const { testCase, lines } = printed;
  const heldBoard = reading.boardIsMisread ? printed.misreadBoard : undefined;
  const onBoard = testWordsOn(heldBoard ?? testCase.result.board, testCase);
  const goesByPosition = !reading.wordsAreMisread && mayMisprintWords(printed);

  function listedAt(place: number): TestWord | undefined {
    const listed = testCase.testWords[place];
    return listed && heldBoard ? onBoard(listed.word) : listed;
  }

  function wordOf(line: WordLine, index: number): TestWord | undefined {
    if (goesByPosition) return listedAt(index);
    if (line.place !== undefined) return listedAt(line.place);
    // Under a dictionary, a word that is read once too often is rightly rejected the second time.
    const isRepeat = testCase.exercise.dictionary !== undefined && testCase.places.has(upperCase(line.word));
    return isRepeat ? undefined : onBoard(upperCase(line.word));
  }

  const verdicts: JudgedWord[] = [];
  for (const [index, line] of lines.entries()) {
    const testWord = wordOf(line, index);
    if (testWord) verdicts.push({ testWord, accepted: line.valid, score: line.score });
  }
  if (unprinted === undefined) return verdicts;
  for (const place of placesLeftOut(printed)) {
    const testWord = listedAt(place);
    if (testWord) verdicts.push({ testWord, accepted: unprinted, score: undefined });
  }
  return verdicts;
}

/** None where the program may have meant them: it was cut short, or printed words that are not in the list. */
function placesLeftOut({ testCase, lines, isWhole }: PrintedCase): number[] {
  const printed = new Set(lines.map(({ place }) => place));
  const isInvalidAt = (place: number): boolean => testCase.testWords[place]?.breaks.length !== 0;
  const leftOut = [...testCase.testWords.keys()].filter((place) => !printed.has(place));
  if (isWhole && !printed.has(undefined)) return leftOut;
  if (!testCase.reader.isSilent) return [];
  // Where silence is the verdict, it has been given on every word up to the last that is printed.
  const last = lines.findLast(({ place }) => place !== undefined)?.place ?? 0;
  return leftOut.filter((place) => place < last && (!printed.has(undefined) || isInvalidAt(place)));
}

/** For a word or a board that the engine was never given. Undefined where only a search could judge the word. */
function testWordsOn(board: Board, testCase: WeightedCase): (word: string) => TestWord | undefined {
  const letters = board
    .flat()
    .join('')
    .replace(/[^A-Z]/g, '');
  const hasRepeats = new Set(letters).size < letters.length;
  const rulesBrokenBy = rulesBrokenOn(board, testCase.exercise);
  const cellOf = (letter: string): Cell | undefined =>
    cellsOf(board).find(([row, column]) => board[row]?.[column]?.includes(letter));
  return (word) => {
    const breaks = rulesBrokenBy(word);
    if (word === '' || (hasRepeats && breaks.length === 0)) return undefined;
    const path = breaks.length === 0 ? [...word].map(cellOf).filter((cell) => cell !== undefined) : [];
    const goesDiagonally = hasDiagonalStep(path);
    return { ...plainFactsOf(word, testCase), breaks, goesDiagonally, lowerInList: false, lowerOnBoard: false };
  };
}
