// Two slips make a program reject whole kinds of valid word, whatever its tracing. Each is paid for in its own
// skill, so the words of that kind are no evidence of any other.
import { isValid, type JudgedCase, type JudgedWord, keeping } from './verdicts.ts';

export interface Evidence {
  /** Without the verdicts that were set aside. */
  readonly cases: readonly JudgedCase[];
  /** The program's shortest word is longer than the rules'. */
  readonly rejectsShortest: boolean;
  /** What it prints in upper case, and compares as typed. */
  readonly comparesAsTyped?: 'board' | 'words';
  /** The share of the valid words with lower case that a slip in upper-casing spares. 1 without such a slip. */
  readonly lowerCaseSpared: number;
}

/** `< 4` for `< 3`, or a minimum of four with the same slip. */
const longestMistakenMinimum = (minLength: number): number => Math.max(minLength, 3) + 2;

const isRejected = ({ accepted }: JudgedWord): boolean => !accepted;
const hasLowerCase = ({ testWord }: JudgedWord): boolean => testWord.lowerInList || testWord.lowerOnBoard;
const validWordsOf = (cases: readonly JudgedCase[]): JudgedWord[] =>
  cases.flatMap(({ verdicts }) => verdicts.filter(isValid));

export function setAside(judged: readonly JudgedCase[], minLength: number): Evidence {
  const minimum = mistakenMinimum(validWordsOf(judged), minLength);
  const isTooShortForIt = ({ testWord: { word } }: JudgedWord): boolean =>
    word.length >= minLength && word.length < minimum;
  const rejectsShortest = minimum > minLength;
  const cases = rejectsShortest ? keeping(judged, (verdict) => !isTooShortForIt(verdict)) : judged;

  const valid = validWordsOf(cases);
  const printsLowerCase = cases.some(printsAnyLowerCase);
  if (!stumblesOnLowerCase(valid, printsLowerCase)) return { cases, rejectsShortest, lowerCaseSpared: 1 };
  return {
    cases: keeping(cases, (verdict) => !hasLowerCase(verdict)),
    rejectsShortest,
    // Lower case that was printed has been paid for already.
    comparesAsTyped: printsLowerCase ? undefined : whatIsNotUpperCased(valid),
    lowerCaseSpared: 1 - shareRejected(valid.filter(hasLowerCase)),
  };
}

/** The length of the shortest valid word that the program accepts, if it rejects shorter ones. */
function mistakenMinimum(valid: readonly JudgedWord[], minLength: number): number {
  const shortestOf = (words: readonly JudgedWord[]): number =>
    words.reduce((shortest, { testWord }) => Math.min(shortest, testWord.word.length), Number.POSITIVE_INFINITY);
  const shortestAccepted = shortestOf(valid.filter(({ accepted }) => accepted));
  const isMistaken = shortestOf(valid) < shortestAccepted && shortestAccepted <= longestMistakenMinimum(minLength);
  return isMistaken ? shortestAccepted : minLength;
}

const printsAnyLowerCase = ({ board, lines }: JudgedCase): boolean =>
  /[a-z]/.test(board) || lines.some(({ word }) => /[a-z]/.test(word));

function stumblesOnLowerCase(valid: readonly JudgedWord[], printsLowerCase: boolean): boolean {
  const plain = valid.filter((verdict) => !hasLowerCase(verdict));
  if (plain.every(isRejected)) return false;
  if (printsLowerCase) return valid.filter(hasLowerCase).some(isRejected);
  // With no sign of it in print, only a plain pattern will do.
  const lowerInList = valid.filter(({ testWord }) => testWord.lowerInList);
  const lowerOnBoard = valid.filter(({ testWord }) => testWord.lowerOnBoard);
  return !plain.some(isRejected) && (areMostlyRejected(lowerInList) || areMostlyRejected(lowerOnBoard));
}

const FEWEST_FOR_A_PATTERN = 3;

const shareRejected = (words: readonly JudgedWord[]): number => words.filter(isRejected).length / words.length;

/** Not all, since a word as typed can match the board as typed. */
function areMostlyRejected(words: readonly JudgedWord[]): boolean {
  return words.length >= FEWEST_FOR_A_PATTERN && shareRejected(words) >= 0.75;
}

function whatIsNotUpperCased(valid: readonly JudgedWord[]): 'board' | 'words' {
  const failsInUpperCase = valid.some(({ accepted, testWord }) => !accepted && !testWord.lowerInList);
  return failsInUpperCase ? 'board' : 'words';
}
