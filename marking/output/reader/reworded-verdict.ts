// Reads a verdict whose words are the course's, but misspelt, in another order or without the score.
import type { Wording } from '../../../engine/report-wording.ts';
import { onlyNumberIn } from '../read-line.ts';
import type { CaseWords, VerdictMatch, VerdictReading } from './reading.ts';

/** Words that say nothing of a verdict. */
const fillers = new Set(['a', 'an', 'the', 'is', 'word', 'score', 'point', 'points', 'pts']);

const wordsIn = (text: string): string[] => text.match(/[\p{L}\p{M}]+/gu) ?? [];

/** The words of a template that may carry its meaning, in lower case. */
export const ownWordsOf = (template: string): string[] =>
  wordsIn(template.replace(/\{\w+\}/g, ' ').toLowerCase()).filter((word) => !fillers.has(word));

const SHORTEST_MISSPELT = 5;
const MOST_WORDS = 40;

/** One letter is added, lost, changed or swapped with the next. Never the first, which may be what negates a word. */
function isMisspelling(printed: string, word: string): boolean {
  if (word.length < SHORTEST_MISSPELT || printed[0] !== word[0]) return false;
  let start = 0;
  while (start < word.length && printed[start] === word[start]) start++;
  const ours = printed.slice(start);
  const theirs = word.slice(start);
  const swapped = theirs.charAt(1) + theirs.charAt(0) + theirs.slice(2);
  return ours.slice(1) === theirs || ours === theirs.slice(1) || ours.slice(1) === theirs.slice(1) || ours === swapped;
}

/** The label of the score, where the rest of the line is enough to say that the word is valid. */
function scoreLabelOf({ valid, invalid }: Wording): string[] {
  const sides = valid.split('{word}');
  const label = sides.filter((side) => side.includes('{score}')).flatMap(ownWordsOf);
  const rest = sides.filter((side) => !side.includes('{score}')).flatMap(ownWordsOf);
  return rest.some((word) => !ownWordsOf(invalid).includes(word) && !label.includes(word)) ? label : [];
}

/** It reads only lines that name a word of the list. Any other is a remark. */
export function rewordedVerdictReader(wording: Wording): (line: string, words: CaseWords) => VerdictReading {
  const label = scoreLabelOf(wording);
  const vocabulary = new Set([...ownWordsOf(wording.valid), ...ownWordsOf(wording.invalid)]);
  const telling = (words: readonly string[]): string[] => words.filter((word) => !label.includes(word)).sort();
  const ofValid = telling(ownWordsOf(wording.valid));
  const ofInvalid = telling(ownWordsOf(wording.invalid));

  function respelt(word: string): string {
    if (vocabulary.has(word)) return word;
    const [meant, rival] = [...vocabulary].filter((known) => isMisspelling(word, known));
    return meant && !rival ? meant : word;
  }

  function readAbout(word: string, rest: readonly string[], line: string): VerdictReading {
    const said = telling(ownWordsOf(rest.join(' ')).map(respelt));
    const isValid = said.join() === ofValid.join();
    if (said.length > 0 && isValid !== (said.join() === ofInvalid.join())) {
      return { fit: 'loose', word, valid: isValid, number: onlyNumberIn(line) };
    }
    const mentions = (own: readonly string[]): boolean => own.length > 0 && own.every((each) => said.includes(each));
    return mentions(ofValid) || mentions(ofInvalid) ? 'unclear' : undefined;
  }

  return (line, { isListed }) => {
    const words = wordsIn(line);
    if (words.length > MOST_WORDS) return undefined;
    // The list may hold the wording's own words. In a verdict, it is the list's word that is in capitals.
    const named = [...words.entries()].filter(([, word]) => isListed(word));
    const inCapitals = named.filter(([, word]) => word === word.toUpperCase());
    const foreign = named.filter(([, word]) => ownWordsOf(word).some((own) => !vocabulary.has(own)));
    const candidates = inCapitals.length > 0 ? inCapitals : foreign;
    const readings = candidates.flatMap(([index, word]) => readAbout(word, words.toSpliced(index, 1), line) ?? []);
    const [sure, rival] = readings.filter((reading): reading is VerdictMatch => reading !== 'unclear');
    if (sure && !rival) return sure;
    return readings.length > 0 ? 'unclear' : undefined;
  };
}
