import { printedText } from './printed-text.ts';

/** A line about one word. `score` is 0 for an invalid word, and NaN where the line does not give one clear score. */
export interface Verdict {
  readonly kind: 'verdict';
  /** In the letter case that was printed. */
  readonly word: string;
  readonly valid: boolean;
  readonly score: number;
}

/** What one line of output says, whatever its spacing, punctuation, letter case or wording. */
export type Statement = { readonly line: string } & (
  | Verdict
  | { readonly kind: 'total'; readonly score: number }
  | { readonly kind: 'row'; readonly letters: string; readonly spaced: boolean }
  | { readonly kind: 'unclear' }
);

// Every pattern is tried on one line of bounded length, and none has two ways to match a long run.
const longestLine = 16_384;
// Only the usual misspellings: VILD or VIAD may be a word of the case, in a debugging line.
const marker = '(not (?:a )?|in-?|un)?v(?:alid|aild|ailid|allid|laid)';
const word = '([^ ,:;"()]*)';
const verdictFirst = new RegExp(String.raw`^${marker}(?: ?words?)?\b[ :;,="(>-]*${word}(.*)`, 'i');
const wordFirst = new RegExp(
  String.raw`^(?:(?:the )?word:? )?"?${word}[ :;,="(>-]{1,5}(?:is )?(?:an? )?${marker}\b(.*)`,
  'i',
);
const anyMarker = new RegExp(String.raw`\b${marker}\b`, 'i');
// A comma carries a line on, as when a word keeps its newline. A full stop ends one whose newline was forgotten.
const lineEnd = /[\r\n](?![\r\n]?,)\s*|(?<=\.) ?(?=(?:in)?valid word|total score)|$/gi;

function onlyNumber(text: string): number | undefined {
  const numbers = text.match(/-?\d+(?:\.\d+)?/g);
  if (!numbers) return undefined;
  return numbers.length === 1 ? Number(numbers[0]) : Number.NaN;
}

function verdict(line: string, negation: string | undefined, printed = '', rest = ''): Statement {
  const valid = negation === undefined;
  if (anyMarker.test(rest) || (valid && /\b(?:no|not|false)\b/i.test(rest))) return { kind: 'unclear', line };
  const score = onlyNumber(rest) ?? (valid ? Number.NaN : 0);
  return { kind: 'verdict', line, word: bare(printed), valid, score };
}

const bare = (printed: string): string => printed.replace(/[.!]$/, '').replace(/^['[<](.*)['\]>]$/, '$1');

const wordAndRest = new RegExp(`^[ :;,="(>-]*${word}(.*)`);

/**
 * A case's word may hold punctuation, and in a student's line `(A:5)` cannot be told from A with a score of 5.
 * This gives the word and the number that will be seen in its place, so that like is compared with like.
 */
export function wordAsRead(word: string): { word: string; number?: number } {
  if (/^[A-Z]+$/.test(word)) return { word };
  const [, start = '', rest = ''] = wordAndRest.exec(`${word}.`) ?? [];
  return { word: bare(start), number: onlyNumber(rest) };
}

const longestWord = longestLine - 'Invalid word: .'.length;

/** Whether a word that a student prints rightly is read back whole. */
export const isLegible = (word: string): boolean => word.length <= longestWord && wordAsRead(word).word === word;

function readLine(line: string): Statement | undefined {
  if (line.length > longestLine) return { kind: 'unclear', line };
  const text = line.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  const first = verdictFirst.exec(text);
  if (first) return verdict(line, first[1], first[2], first[3]);
  const second = wordFirst.exec(text);
  if (second) return verdict(line, second[2], second[1], second[3]);
  if (anyMarker.test(text) || text.includes('\ufffd')) return { kind: 'unclear', line };
  const score = /\b(?:total|final|score)/i.test(text) ? onlyNumber(text) : undefined;
  if (score !== undefined) return { kind: 'total', line, score };
  const cells = text.replace(/^(?:the )?(?:boggle ?)?board\b(?: is)?/i, '').match(/[a-z0-9]+/gi) ?? [];
  const spaced = cells.every((cell) => /^(?:[a-z]|qu)$/i.test(cell));
  const letters = cells.join('');
  if (letters !== '' && (spaced || /^[a-z]+$/i.test(text))) return { kind: 'row', line, letters, spaced };
  return undefined;
}

/** The statements in what a program printed. Titles, prompts and other remarks are left out. */
export function* readOutput(printed: Uint8Array): Generator<Statement> {
  const text = printedText(printed);
  let start = 0;
  for (const end of text.matchAll(lineEnd)) {
    const statement = end.index > start ? readLine(text.slice(start, end.index)) : undefined;
    if (statement) yield statement;
    start = end.index + end[0].length;
  }
}

/** Gathers the board and the total from statements, in bounded space. */
export class Frame {
  #spaced = '';
  #unspaced = '';
  /** Undefined until one is printed after the last verdict; NaN when two disagree. */
  total: number | undefined;

  /** A word alone on a line counts as a row only when no row has spaces. */
  get board(): string {
    return this.#spaced || this.#unspaced;
  }

  add(statement: Statement): void {
    if (statement.kind === 'verdict') {
      this.total = undefined;
    } else if (statement.kind === 'total') {
      this.total = (this.total ?? statement.score) === statement.score ? statement.score : Number.NaN;
    } else if (statement.kind === 'row') {
      if (statement.spaced && this.#spaced.length < longestLine) this.#spaced += statement.letters;
      if (!statement.spaced && this.#unspaced.length < longestLine) this.#unspaced += statement.letters;
    }
  }
}
