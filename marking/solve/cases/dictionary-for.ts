// The dictionary that `generate` writes for a course whose instructor has none.
import type { Course, Game } from '../../../assignment/course.ts';
import { type Random, seededRandom, shuffle } from '../../../engine/random.ts';
import { cellsIn } from '../../cases/board-sizes.ts';
import { range } from '../../cases/exam-board.ts';
import { isOffensive } from '../../cases/generate/offensive.ts';
import { groupBy } from '../../names.ts';
import { usableSizes } from './boards/sizes.ts';
import { cellsNeeded, tilesOf, type WordTest } from './boards/word-stock.ts';
import { madeUpWord, wordsOfFewLetters, wordsWithQ } from './made-up-words.ts';

/** How many words of each length are drawn. Short words are what small boards hold, so all of those are kept. */
function quotaFor(length: number): number {
  if (length <= 4) return Number.POSITIVE_INFINITY;
  return { 5: 4500, 6: 3000, 7: 2000, 8: 1500, 9: 800 }[length] ?? (length <= 16 ? 200 : 40);
}

/** At each length, at least this many words fit on a board, if the length does. */
const FITTING_WORDS = 30;
const Q_WORDS = 30;
const LONGEST_MADE_UP = 22;

/** Some English words of each length, with some that fit on a board and some with a Q. */
function drawWords(english: readonly string[], fits: WordTest, random: Random): string[] {
  return [...groupBy(english, (word) => word.length)].flatMap(([length, ofThisLength]) => {
    const words = shuffle(ofThisLength, random);
    return [
      ...words.slice(0, quotaFor(length)),
      ...words.filter(fits).slice(0, FITTING_WORDS),
      ...words.filter((word) => word.includes('QU')).slice(0, Q_WORDS),
      ...words.filter((word) => /Q(?!U)/.test(word)),
    ];
  });
}

/** The longest other word that each word starts with, so that many words continue another. */
function stemsOf(words: readonly string[], english: ReadonlySet<string>): string[] {
  return words.flatMap((word, index) => {
    if (index % 2 === 0) return [];
    const starts = range(1, word.length - 1).map((length) => word.slice(0, length));
    return starts.findLast((start) => english.has(start)) ?? [];
  });
}

/** Words for the lengths that the rules name, where English has too few that fit. */
function madeUpWords(words: readonly string[], game: Game, cells: number, fits: WordTest, random: Random): string[] {
  const longest = game.reuseCells && cells > 1 ? LONGEST_MADE_UP : Math.min(cells, LONGEST_MADE_UP);
  const fitting = groupBy(words.filter(fits), (word) => word.length);
  const ofScarceLengths = range(Math.max(2, game.minLength - 1), Math.max(1, longest))
    .filter((length) => (fitting.get(length)?.length ?? 0) < (length <= game.minLength + 2 ? FITTING_WORDS : 1))
    .flatMap((length) => Array.from({ length: FITTING_WORDS }, () => madeUpWord(length, cells, random)));
  return [
    ...ofScarceLengths,
    // Each continues a word that is just long enough.
    ...ofScarceLengths.filter((word) => word.length === game.minLength + 1).map((word) => word.slice(0, -1)),
    ...wordsWithQ(range(game.minLength, game.minLength + 2), cells, random),
    ...wordsOfFewLetters(game.minLength, random),
  ];
}

/** Cuts a sorted list so that its first and last words can be found, and a program that loses either one shows it. */
function betweenEnds(words: readonly string[], game: Game, cells: number, random: Random): string[] {
  const canBeAnEnd = (letter: string) => (word: string) =>
    word.startsWith(letter) &&
    !word.includes('Q') &&
    word.length >= game.minLength &&
    word.length <= Math.min(game.minLength + 1, cells) &&
    cellsNeeded(word, game) <= cells;
  function madeUp(letter: string): string {
    const word = madeUpWord(game.minLength, cells, random, letter);
    return isOffensive(word) ? madeUp(letter) : word;
  }
  const first = words.find(canBeAnEnd('A')) ?? madeUp('A');
  const last = words.findLast(canBeAnEnd('Z')) ?? madeUp('Z');
  return [first, ...words.filter((word) => word > first && word < last), last];
}

/** Upper case, sorted, one word per line. `english` has one word per line too. The same seed gives the same text. */
export function dictionaryFor({ game }: Course, english: string, seed: number): string {
  const random = seededRandom(seed);
  const cells = Math.max(1, ...usableSizes(game).map(cellsIn));
  const fits: WordTest = (word) => cellsNeeded(word, game) <= cells;
  // Whether a doubled letter may stay in one cell is a point that handouts leave open.
  const isClear: WordTest = (word) => !(game.reuseCells && /(.)\1/.test(tilesOf(word, game)));

  const allWords = (english.toUpperCase().match(/^[A-Z]+$/gm) ?? []).filter(isClear);
  const drawn = ['A', 'I', 'O', ...drawWords(allWords, fits, random)];
  const real = [...new Set([...drawn, ...stemsOf(drawn, new Set(allWords))])].filter((word) => !isOffensive(word));
  const madeUp = madeUpWords(real, game, cells, fits, random).filter((word) => isClear(word) && !isOffensive(word));
  const sorted = [...new Set([...real, ...madeUp])].sort();
  return `${betweenEnds(sorted, game, cells, random).join('\n')}\n`;
}
