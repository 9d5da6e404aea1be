import type { BoardSize, Course, Game } from '../../assignment/course.ts';
import type { Dictionary } from '../../engine/solve/dictionary.ts';
import { wordsMadeOf } from '../../engine/solve/trie.ts';
import { caseSizesOf, LONGEST_WORD, longestWordOn } from '../cases/board-sizes.ts';
import type { Exercise } from '../cases/case.ts';
import { range } from '../cases/exam-board.ts';
import { type Behaviour, quAsOneTile, rightBehaviourOf } from './model/behaviour.ts';

/** What the cases of an exercise can hold, which decides the mistakes that can be made in it. */
export interface Scope extends Pick<Course, 'preset' | 'task' | 'game' | 'report'> {
  readonly right: Behaviour;
  readonly sizes: readonly BoardSize[];
  /** The lengths of the words that could be traced and are in any dictionary, even if they are too short. */
  readonly lengths: readonly number[];
  /** Those that are long enough. */
  readonly validLengths: readonly number[];
  /** The valid words that take the Qu tile or, without a dictionary, samples of them. */
  readonly quWords: readonly string[];
}

const EVERY_LETTER = ~1;

/** Whether a board of this game could spell a word of the letters A to Z, with no QU that only looks like a tile. */
export function couldBeSpelt(word: string, game: Game): boolean {
  if (word.length > LONGEST_WORD || (game.qIsQu ? /Q(?!U)/ : /QU/).test(word)) return false;
  if (game.board.repeatedLetters) return true;
  return !(game.reuseCells ? /(.)\1/ : /(.).*\1/).test(game.qIsQu ? quAsOneTile(word) : word);
}

export const wordsIn = ({ trie }: Dictionary): Iterable<string> => wordsMadeOf(trie, EVERY_LETTER);

/** Where there is no dictionary, these stand for all words: each length, with QU first and with QU last. */
function sampleWords({ qIsQu }: Game): string[] {
  return range(1, LONGEST_WORD).flatMap((length) => {
    const word = 'ABCDEFGHIJKLMNOPRSTV'.slice(0, length);
    return qIsQu && length > 1 ? [word, `QU${word.slice(2)}`, `${word.slice(2)}QU`] : [word];
  });
}

export function scopeOf(exercise: Exercise): Scope {
  const { preset, task, game, report } = exercise.course;
  const sizes = caseSizesOf(game);
  const longest = Math.max(0, ...sizes.map((size) => longestWordOn(size, game)));
  const found = new Set<number>();
  const quWords: string[] = [];
  for (const word of exercise.dictionary ? wordsIn(exercise.dictionary) : sampleWords(game)) {
    const hasQu = game.qIsQu && word.includes('QU');
    const addsNothing = word.length > longest || (found.has(word.length) && !hasQu);
    if (addsNothing || !couldBeSpelt(word, game)) continue;
    found.add(word.length);
    if (hasQu && word.length >= game.minLength) quWords.push(word);
  }
  const lengths = [...found].sort((a, b) => a - b);
  const validLengths = lengths.filter((length) => length >= game.minLength);
  return { preset, task, game, report, right: rightBehaviourOf(exercise), sizes, lengths, validLengths, quWords };
}
