// Finds the words that a program claims: in the course's wording, in a wording of its own, or several to a line.
import { groupBy } from '../../names.ts';
import { type LineMatch, lineMatcher, piecesOf } from '../../output/reader/match-line.ts';
import { hasLettersOf, type Puzzle } from '../board/puzzle.ts';
import { isBare, type Layout } from './layout.ts';

export interface PrintedLine {
  /** With its line end. */
  readonly text: string;
  /** Counted from 1. */
  readonly number: number;
}

/** A word that the program says is on the board. */
export interface Claim {
  /** In upper case. */
  readonly word: string;
  readonly asPrinted: string;
  readonly score: number | undefined;
  readonly line: PrintedLine;
}

const claimOf = (asPrinted: string, score: number | undefined, line: PrintedLine): Claim => ({
  // Only A to Z, so that ß does not pass for SS.
  word: asPrinted.replace(/[a-z]+/g, (letters) => letters.toUpperCase()),
  asPrinted,
  score,
  line,
});

export function readWords(lines: readonly PrintedLine[], puzzle: Puzzle, layout: Layout): Claim[] {
  const dueIn = (claims: readonly Claim[]): number =>
    new Set(claims.map(({ word }) => word).filter((word) => puzzle.due.has(word))).size;
  const asAsked = claimsIn(lines, puzzle, layout);
  if (puzzle.due.size === 0 || dueIn(asAsked) > 0) return asAsked;
  const [best = []] = [inOwnWording(lines, puzzle), severalToALine(lines, puzzle, layout)].sort(
    (a, b) => dueIn(b) - dueIn(a),
  );
  return dueIn(best) > 0 ? best : asAsked;
}

const isCapitalised = ({ asPrinted }: Claim): boolean => /^[A-Z][a-z]+$/.test(asPrinted);
const isLowerCase = ({ asPrinted }: Claim): boolean => /^[a-z]+$/.test(asPrinted);

/** Where the wording is a bare word, so are "Done", "debug" and "12". Their letter case tells them from claims. */
function withoutRemarks(claims: readonly Claim[], puzzle: Puzzle): Claim[] {
  const due = claims.filter(({ word }) => puzzle.due.has(word));
  const isUsual = (isStyle: (claim: Claim) => boolean): boolean => 2 * due.filter(isStyle).length > due.length;
  const [capitalises, lowers] = [isUsual(isCapitalised), isUsual(isLowerCase)];
  const otherwiseClaimed = new Set(due.filter((claim) => !isCapitalised(claim)).map(({ word }) => word));
  return claims.filter((claim) => {
    const { word } = claim;
    if (isCapitalised(claim) && !capitalises) return puzzle.due.has(word) && !otherwiseClaimed.has(word);
    if (isLowerCase(claim) && !lowers) return hasLettersOf(puzzle, word) && puzzle.isWord(word);
    return !/\d/.test(word);
  });
}

function claimsIn(lines: readonly PrintedLine[], puzzle: Puzzle, layout: Pick<Layout, 'wordLine' | 'isBare'>): Claim[] {
  const isCloseEnough = ({ fit }: LineMatch): boolean => !layout.isBare || fit === 'exact' || fit === 'spacing';
  const claimOn = (line: PrintedLine, text: string): Claim[] => {
    const match = layout.wordLine(text);
    if (match?.word === undefined || !isCloseEnough(match)) return [];
    return [claimOf(match.word, match.number, line)];
  };
  const fitting = lines.flatMap((line) => claimOn(line, line.text));
  const claims = layout.isBare ? withoutRemarks(fitting, puzzle) : fitting;

  // A prompt or a label with no newline after it shares the first word's line.
  const before = claims[0] && lines[lines.indexOf(claims[0].line) - 1];
  const labelled = before ?? (claims.length === 0 ? lines.at(-1) : undefined);
  const [first] = labelled ? claimOn(labelled, labelled.text.replace(/^.*?[:>?]/, '')) : [];
  const isMissing = first && puzzle.due.has(first.word) && claims.every(({ word }) => word !== first.word);
  return isMissing ? [first, ...claims] : claims;
}

const DENIAL = /\b(?:in-?valid|illegal|not?|reject\w*|try\w*|check\w*|test\w*)\b/i;
const LONGEST_OWN_WORDING = 200;

/** The wording that the most words are printed in, such as "Found {word} ({score})". */
function inOwnWording(lines: readonly PrintedLine[], puzzle: Puzzle): Claim[] {
  const templates = lines.flatMap(({ text }) => {
    if (text.length > LONGEST_OWN_WORDING) return [];
    const plain = text.replace(/[{}]/g, ' ');
    const due = [...plain.matchAll(/\p{L}+/gu)].filter(([word]) => puzzle.due.has(word.toUpperCase()));
    return due.map(({ 0: word, index }) => {
      const template = `${plain.slice(0, index)}{word}${plain.slice(index + word.length)}`;
      // The last number is the score, and any other is a count.
      return { word, template: template.replace(/\d+/g, '{score}').replace(/\bpoints\b/i, 'point') };
    });
  });
  const counted = [...groupBy(templates, ({ template }) => template)]
    .filter(([template]) => !DENIAL.test(template))
    .map(([template, uses]) => ({ template, words: new Set(uses.map(({ word }) => word)).size }));
  const [best] = counted.sort((a, b) => b.words - a.words);
  if (!best) return [];
  const matcher = lineMatcher(best.template);
  const wordLine = (text: string): LineMatch | undefined => {
    const match = matcher(text.replace(/[{}]/g, ' ').replace(/\bpoints\b/i, 'point'));
    return match && Number.isNaN(match.number) ? { ...match, number: Number(/(\d+)\D*$/.exec(text)?.[1]) } : match;
  };
  return claimsIn(lines, puzzle, { wordLine, isBare: isBare(best.template) });
}

/** Such as a printed set, "[ACT, CAT]", or the course's wording with no newlines. */
function severalToALine(lines: readonly PrintedLine[], puzzle: Puzzle, { report, isBare }: Layout): Claim[] {
  const ownWords = new Set(piecesOf(report.valid));
  return lines.flatMap((line) => {
    const text = isBare ? line.text.replace(/^[^:]{0,40}:(?!\s*\d)/, '') : line.text;
    const pieces = (text.match(/\p{L}+|\d+/gu) ?? []).filter((piece) => !ownWords.has(piece));
    const claims = pieces.flatMap((piece, index) => {
      const following = Number(pieces[index + 1]);
      return /^\d/.test(piece) ? [] : claimOf(piece, Number.isNaN(following) ? undefined : following, line);
    });
    const words = claims.filter(({ word }) => puzzle.isWord(word) && hasLettersOf(puzzle, word));
    return claims.length > 1 && 2 * words.length > claims.length ? claims : [];
  });
}
