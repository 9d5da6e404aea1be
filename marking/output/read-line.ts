// What a line of output can say, and how it is read under the exam's wording. reader/ reads any other.
import { longestLine, squeezed } from './reader/match-line.ts';

/** A program's line about one word. */
export interface PrintedVerdict {
  readonly kind: 'verdict';
  readonly line: string;
  /** In the letter case that was printed. */
  readonly word: string;
  readonly valid: boolean;
  /** NaN where the line does not give one clear score. An invalid word needs none, and then has 0. */
  readonly score: number;
}

/** What one line of output says, whatever its spacing, punctuation, letter case or wording. */
export type Statement =
  | PrintedVerdict
  /** `isGuess` where the line only resembles the course's, and so may be a debugging line. */
  | { readonly kind: 'total'; readonly score: number; readonly isGuess?: boolean }
  | { readonly kind: 'row'; readonly letters: string; readonly spaced: boolean }
  | { readonly kind: 'unclear' };

// Every pattern is tried on one line of bounded length, and none has two ways to match a long stretch of it.

// Only the usual misspellings: VILD or VIAD may be a word of the case, in a debugging line.
const validOrInvalid = '(?<negation>not (?:a )?|in-?|un)?v(?:alid|aild|ailid|allid|laid)';
const separator = '[ :;,="(>-]';
const anyWord = '(?<word>[^ ,:;"()]*)';

/** `Valid word: LAP, score: 1.` */
const verdictThenWord = new RegExp(
  String.raw`^${validOrInvalid}(?: ?words?)?\b${separator}*${anyWord}(?<rest>.*)`,
  'i',
);
/** `The word "LAP" is valid (1 point)` */
const wordThenVerdict = new RegExp(
  String.raw`^(?:(?:the )?word:? )?"?${anyWord}${separator}{1,5}(?:is )?(?:an? )?${validOrInvalid}\b(?<rest>.*)`,
  'i',
);
const wordThenRest = new RegExp(`^${separator}*${anyWord}(?<rest>.*)`);
const mentionsVerdict = new RegExp(String.raw`\b${validOrInvalid}\b`, 'i');
const mentionsDenial = /\b(?:no|not|false)\b/i;
export const mentionsTotal = /\b(?:total|final|score)/i;
const boardTitle = /^(?:the )?(?:boggle ?)?board\b(?: is)?/i;
/** What bytes that are not text were decoded as. */
export const replacementCharacter = '\ufffd';

export const unclear: Statement = { kind: 'unclear' };

/** Undefined if the text has no number, and NaN if it has several. */
export function onlyNumberIn(text: string): number | undefined {
  const numbers = text.match(/-?\d+(?:\.\d+)?/g);
  if (!numbers) return undefined;
  return numbers.length === 1 ? Number(numbers[0]) : Number.NaN;
}

/** Without the full stop after it, or the quotes or brackets around it. */
const unpunctuated = (word: string): string => word.replace(/[.!]$/, '').replace(/^['[<](.*)['\]>]$/, '$1');

function readVerdict(line: string, match: RegExpExecArray): Statement {
  const { negation, word = '', rest = '' } = match.groups ?? {};
  const valid = negation === undefined;
  const goesOnToContradict = mentionsVerdict.test(rest) || (valid && mentionsDenial.test(rest));
  if (goesOnToContradict) return unclear;
  const score = onlyNumberIn(rest) ?? (valid ? Number.NaN : 0);
  return { kind: 'verdict', line, word: unpunctuated(word), valid, score };
}

export function readRow(text: string): Statement | undefined {
  const pieces = text.replace(boardTitle, '').match(/[a-z0-9]+/gi);
  if (!pieces) return undefined;
  const spaced = pieces.every((piece) => /^(?:[a-z]|qu)$/i.test(piece));
  const onlyLetters = /^[a-z]+$/i.test(text);
  return spaced || onlyLetters ? { kind: 'row', letters: pieces.join(''), spaced } : undefined;
}

/** A line that says "valid" or "invalid". `text` is the line with its spaces squeezed. */
export function readExamVerdict(line: string, text: string): Statement | undefined {
  const verdict = verdictThenWord.exec(text) ?? wordThenVerdict.exec(text);
  if (verdict) return readVerdict(line, verdict);
  return mentionsVerdict.test(text) ? unclear : undefined;
}

/** Undefined for a title, a prompt or any other remark. */
export function readLine(line: string): Statement | undefined {
  if (line.length > longestLine) return unclear;
  const text = squeezed(line);
  const verdict = readExamVerdict(line, text);
  if (verdict) return verdict;
  if (text.includes(replacementCharacter)) return unclear;
  const total = mentionsTotal.test(text) ? onlyNumberIn(text) : undefined;
  if (total !== undefined) return { kind: 'total', score: total };
  return readRow(text);
}

/**
 * A case's word may hold punctuation, and in a student's line `(A:5)` cannot be told from A with a score of 5.
 * This gives the word and the score that will be seen in its place, so that like is compared with like.
 */
export function wordAsRead(caseWord: string): { word: string; score?: number } {
  if (/^[A-Z]+$/.test(caseWord)) return { word: caseWord };
  const { word = '', rest = '' } = wordThenRest.exec(`${caseWord}.`)?.groups ?? {};
  return { word: unpunctuated(word), score: onlyNumberIn(rest) };
}

const longestWord = longestLine - 'Invalid word: .'.length;

/** Whether a word that a student prints rightly is read back whole. */
export const isLegible = (word: string): boolean => word.length <= longestWord && wordAsRead(word).word === word;
