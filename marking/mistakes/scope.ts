import type { BoardSize, Course } from '../../assignment/course.ts';
import { wordsMadeOf } from '../../engine/solve/trie.ts';
import { caseSizesOf, LONGEST_WORD, longestWordOn } from '../cases/board-sizes.ts';
import type { Exercise } from '../cases/case.ts';
import { range } from '../cases/exam-board.ts';
import { type Behaviour, rightBehaviourOf } from './model/behaviour.ts';

/** What the cases of an exercise can hold, which decides the mistakes that can be made in it. */
export interface Scope extends Pick<Course, 'preset' | 'game' | 'report'> {
  readonly right: Behaviour;
  readonly sizes: readonly BoardSize[];
  /** The lengths of the words that could be traced and are in any dictionary, even if they are too short. */
  readonly lengths: readonly number[];
  /** Those that are long enough. */
  readonly validLengths: readonly number[];
  /** Whether such a word has QU in it. */
  readonly hasQuWord: boolean;
}

const EVERY_LETTER = ~1;

/** The dictionary's words that a case could have as valid ones, but for their length. */
export function* usableWords({ course: { game }, dictionary }: Exercise): Generator<string> {
  if (!dictionary) return;
  const lettersDiffer = !game.board.repeatedLetters && !game.reuseCells;
  for (const word of wordsMadeOf(dictionary.trie, EVERY_LETTER)) {
    if (word.length > LONGEST_WORD || (game.qIsQu ? /Q(?!U)/ : /QU/).test(word)) continue;
    const tiles = game.qIsQu ? word.replaceAll('QU', 'Q') : word;
    const needsRepeats = (lettersDiffer ? /(.).*\1/ : /(.)\1/).test(tiles);
    if (game.board.repeatedLetters || !needsRepeats) yield word;
  }
}

export function scopeOf(exercise: Exercise): Scope {
  const { preset, game, report } = exercise.course;
  const sizes = caseSizesOf(game);
  const longest = Math.max(0, ...sizes.map((size) => longestWordOn(size, game)));
  const inDictionary = new Set<number>();
  let hasQuWord = !exercise.dictionary;
  for (const word of usableWords(exercise)) {
    inDictionary.add(word.length);
    hasQuWord ||= word.includes('QU') && word.length >= game.minLength && word.length <= longest;
  }
  const lengths = range(1, longest).filter((length) => !exercise.dictionary || inDictionary.has(length));
  const validLengths = lengths.filter((length) => length >= game.minLength);
  return { preset, game, report, right: rightBehaviourOf(exercise), sizes, lengths, validLengths, hasQuWord };
}
