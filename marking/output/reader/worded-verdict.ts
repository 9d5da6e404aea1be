// Reads a verdict that keeps to the course's two lines, in any spacing, punctuation or letter case.
import { upperCase } from '../../../engine/read/lines.ts';
import type { Wording } from '../../../engine/report-wording.ts';
import { fits, type LineMatch, lineMatcher } from './match-line.ts';
import type { CaseWords, VerdictMatch, VerdictReading } from './reading.ts';
import { ownWordsOf } from './reworded-verdict.ts';

const signsIn = (text: string): string[] => text.replace(/\{\w+\}/g, '').match(/[^\p{L}\p{M}\p{N}\s\p{Cc}]/gu) ?? [];

/** Those of the first that the second has too few of. */
function beyond(signs: readonly string[], others: readonly string[]): string[] {
  const left = [...signs];
  for (const sign of others) {
    if (left.includes(sign)) left.splice(left.indexOf(sign), 1);
  }
  return left;
}

/** Students add these and leave them out, and mean nothing by it. */
const isEveryday = (sign: string): boolean => '.,:'.includes(sign);

const hasWordBeyond = (template: string, other: string): boolean =>
  ownWordsOf(template).some((word) => !ownWordsOf(other).includes(word));

class VerdictLine {
  readonly #valid: boolean;
  readonly #match: (line: string) => LineMatch | undefined;
  readonly #matchWithoutWord: (line: string) => LineMatch | undefined;
  readonly #signs: readonly string[];
  readonly #otherSigns: readonly string[];
  /** Any word alone on a line may fit it. */
  readonly #isBare: boolean;
  /** It has a word that the other line lacks. */
  readonly #isToldByWord: boolean;
  readonly #isOtherToldByWord: boolean;

  constructor(template: string, other: string, valid: boolean) {
    this.#valid = valid;
    this.#match = lineMatcher(template);
    this.#matchWithoutWord = lineMatcher(template.replaceAll('{word}', ''));
    this.#signs = signsIn(template);
    this.#otherSigns = signsIn(other);
    this.#isBare = ownWordsOf(template).length === 0;
    this.#isToldByWord = hasWordBeyond(template, other);
    this.#isOtherToldByWord = hasWordBeyond(other, template);
  }

  /** A word that the list lacks must be printed just as a verdict would be, or the line is a remark. */
  match(line: string, { isListed }: CaseWords): VerdictMatch | undefined {
    const match = this.#match(line);
    if (match?.word === undefined) {
      const withoutWord = this.#isBare ? undefined : this.#matchWithoutWord(line);
      return withoutWord?.fit === 'exact' ? { ...withoutWord, word: '', valid: this.#valid } : undefined;
    }
    const { word, fit } = match;
    const isLikeAVerdict = this.#isBare
      ? /^[A-Z]{2,}$/.test(word) && (fit === 'exact' || fit === 'spacing')
      : fit === 'exact' || word === upperCase(word);
    return isListed(word) || isLikeAVerdict ? { ...match, word, valid: this.#valid } : undefined;
  }

  /** Whether a line that fits may yet mean the other verdict. `fitsBoth` leaves only its signs to go by. */
  isInDoubt(line: string, { word, fit, number }: VerdictMatch, fitsBoth: boolean, words: CaseWords): boolean {
    if (this.#isToldByWord && !fitsBoth) return false;
    // Where a score is all that marks a valid word, a score of 0 may be meant as a rejection.
    const telling = beyond(this.#signs, this.#otherSigns);
    const isToldByScore = !this.#isOtherToldByWord && telling.every(isEveryday);
    if (this.#valid && number === 0 && isToldByScore && !words.mayScoreNothing(word)) return true;
    if (fit === 'exact' || fit === 'spacing') return false;

    const signs = signsIn(line.replace(word, ''));
    const extra = beyond(signs, this.#signs);
    const tellingOfOther = beyond(this.#otherSigns, this.#signs);
    if (extra.some((sign) => tellingOfOther.includes(sign) && (fitsBoth || !isEveryday(sign)))) return true;
    if (!fitsBoth) return false;
    if (telling.length === 0) return !extra.every(isEveryday);
    return beyond(this.#signs, signs).some((sign) => telling.includes(sign));
  }
}

export type WordedVerdictReader = (line: string, words: CaseWords) => VerdictReading;

/** The line that fits more closely wins, and then the one that names a word of the list. */
export function wordedVerdictReader({ valid, invalid }: Wording): WordedVerdictReader {
  const templates = [new VerdictLine(valid, invalid, true)];
  if (invalid !== '') templates.push(new VerdictLine(invalid, valid, false));

  return (line, words) => {
    const matches = templates.flatMap((template) => {
      const match = template.match(line, words);
      return match
        ? [{ template, match, rank: 2 * fits.indexOf(match.fit) + (words.isListed(match.word) ? 0 : 1) }]
        : [];
    });
    if (matches.length === 0) return undefined;
    const bestRank = Math.min(...matches.map(({ rank }) => rank));
    const best = matches.filter(({ rank }) => rank === bestRank);
    const [sure, rival] = best.filter(
      ({ template, match }) => !template.isInDoubt(line, match, best.length > 1, words),
    );
    return sure && !rival ? sure.match : 'unclear';
  };
}
