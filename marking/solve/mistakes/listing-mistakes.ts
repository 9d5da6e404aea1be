// Mistakes about which of the paths that a program follows it lists as words.
import type { Game } from '../../../assignment/course.ts';
import { examRules } from '../../../engine/rules.ts';
import type { Dictionary } from '../../../engine/solve/dictionary.ts';
import { plural } from '../../../engine/wording.ts';
import { endsOf } from './dictionary-ends.ts';
import { type SolveMistake, type SolveRow, waysTo } from './solve-mistake.ts';

function lengthMistakes({ minLength }: Game): SolveMistake[] {
  const wrongLengths = new Set([1, minLength - 1, examRules.minLength, minLength + 1]);
  wrongLengths.delete(0);
  wrongLengths.delete(minLength);
  const rows = [...wrongLengths].map((length): SolveRow => {
    if (length > minLength) return [`misses words of fewer than ${length} letters`, { minLength: length }];
    return [`lists words of only ${plural(length, 'letter')}`, { minLength: length }];
  });
  return waysTo('min-length', rows);
}

const USUAL_LIMITS = [8, 10, 15, 16, 20];

export function listingMistakes(game: Game, dictionary: Dictionary): SolveMistake[] {
  const { first, last } = endsOf(dictionary);
  const limits = USUAL_LIMITS.filter((limit) => limit >= game.minLength);
  return [
    ...lengthMistakes(game),
    ...waysTo(
      'long-word',
      limits.map((maxLength) => [`misses words of more than ${maxLength} letters`, { maxLength }]),
    ),
    ...waysTo('ignores-dictionary', [['takes the start of a word for a word', { lists: 'prefixes' }]]),
    ...waysTo('prefix-word', [
      ['stops at a word, and so misses the longer words that start with it', { stopsAt: 'any-word' }],
      ['stops at a word that it has found before, and so misses longer ones', { stopsAt: 'known-word' }],
      ['misses a word that is the start of a longer word', { lists: 'unless-continued' }],
      ['misses a word that is not the start of a longer word', { lists: 'if-continued' }],
    ]),
    ...waysTo('lost-word', [
      ["loses the dictionary's first word", { lostWord: first }],
      ["loses the dictionary's last word", { lostWord: last }],
    ]),
    ...waysTo('repeats-words', [
      ['lists a word once for each path that spells it', { listsOnceFor: 'path' }],
      ['lists a word once for each cell that it can start in', { listsOnceFor: 'start' }],
    ]),
  ];
}
