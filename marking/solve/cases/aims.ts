// What a set of boards should do: expose each mistake, and try each letter, each length and each kind of board.

import { seededRandom } from '../../../engine/random.ts';
import { pointsFor } from '../../../engine/rules.ts';
import type { Exercise } from '../../cases/case.ts';
import { range } from '../../cases/exam-board.ts';
import { alphabet } from '../../cases/generate/shape.ts';
import { mistakesOf } from '../../mistakes/known-mistakes.ts';
import { lastEntryOf } from '../../mistakes/score-mistakes.ts';
import { scoreMistakes } from '../mistakes/score-mistakes.ts';
import { type SolveMistake, type SolveMistakeId, solvingWith } from '../mistakes/solve-mistake.ts';
import { solveMistakes } from '../mistakes/solve-mistakes.ts';
import { type BoardMaker, boardMakerFor } from './boards/board-maker.ts';
import { boardsFrom } from './boards/boards-from.ts';
import type { Recipe } from './boards/recipe.ts';
import { kindsOfBoard } from './boards/recipes.ts';
import { tilesOf, type WordTest } from './boards/word-stock.ts';
import { exposes, type SolvedBoard } from './solved-board.ts';

/** An aim is met by any board that its recipe accepts. It has either a mistake or a rule. */
export interface Aim extends Recipe {
  readonly mistake?: { readonly id: SolveMistakeId | 'scoring'; readonly does: string };
  readonly rule?: { readonly topic: string; readonly item: string };
}

export interface Aims {
  readonly maker: BoardMaker;
  readonly all: readonly Aim[];
  /** Those for kinds of board. */
  readonly ofBoards: readonly Aim[];
  /** Any word that is long enough. */
  readonly isLongEnough: WordTest;
  /** A board that meets an aim, and is the same whatever the seed. An aim that has none counts as out of reach. */
  exampleOf(aim: Aim): SolvedBoard | undefined;
}

/** A table of points may go on for ever. */
const LONGEST_LENGTH = 30;

/** The words on which a mistake could show, where only a few can. */
function wordsThatShow({ id, change }: SolveMistake, { game }: BoardMaker): WordTest | undefined {
  const { lostWord, maxLength, minLength, counts, checksQu } = change;
  const isLongEnough: WordTest = (word) => word.length >= game.minLength;
  if (lostWord !== undefined) return (word) => word === lostWord && isLongEnough(word);
  if (maxLength !== undefined) return (word) => word.length > maxLength;
  if (minLength !== undefined) return (word) => word.length >= minLength !== isLongEnough(word);
  if (counts) return (word) => isLongEnough(word) && tilesOf(word, game).length < game.minLength;
  if (checksQu) return (word) => isLongEnough(word) && word.endsWith(checksQu.includes('Q') ? 'Q' : 'QU');
  if (id === 'reuses-cells' || id === 'refuses-reuse') return (word) => isLongEnough(word) && /(.).*\1/.test(word);
  return id === 'qu-tile' ? (word) => isLongEnough(word) && word.includes('Q') : undefined;
}

const findingAWord = (name: string, isWanted: WordTest): Aim => ({
  name,
  words: [{ isWanted }],
  accepts: ({ words }) => [...words].some(isWanted),
});

function aimsFor(exercise: Exercise): Aims {
  const { game } = exercise.course;
  const maker = boardMakerFor(exercise);
  const isLongEnough: WordTest = (word) => word.length >= game.minLength;

  const ofBoards = kindsOfBoard(maker).map(
    (kind): Aim => ({ ...kind, rule: { topic: 'kinds of board', item: kind.name.replaceAll('-', ' ') } }),
  );
  const ofWords = solveMistakes(exercise).map((mistake): Aim => {
    const isWanted = wordsThatShow(mistake, maker) ?? isLongEnough;
    const words = [{ isWanted, solving: solvingWith(game, [mistake]) }];
    return { name: mistake.id, mistake, words, accepts: (solved) => exposes(solved, mistake) };
  });
  const ofScores = scoreMistakes(exercise).map((mistake): Aim => {
    const isMisscored: WordTest = (word) => isLongEnough(word) && mistake.score(word) !== pointsFor(word.length, game);
    return { ...findingAWord(mistake.id, isMisscored), mistake };
  });
  const { scope } = mistakesOf(exercise);
  const ofLengths = range(game.minLength, Math.min(lastEntryOf(scope) + 1, LONGEST_LENGTH)).map((length): Aim => {
    const rule = { topic: 'lengths of a word that is found', item: String(length) };
    return { ...findingAWord('word-lengths', (word) => word.length === length), rule };
  });
  const ofLetters = alphabet.map((letter): Aim => {
    const rule = { topic: 'letters in a word that is found', item: letter };
    return { ...findingAWord('more-letters', (word) => isLongEnough(word) && word.includes(letter)), rule };
  });

  const examples = new Map<Aim, SolvedBoard | undefined>();
  function exampleOf(aim: Aim): SolvedBoard | undefined {
    if (!examples.has(aim)) {
      const search = { random: seededRandom(0), choices: 1, taken: [], extraWords: () => [{ isWanted: isLongEnough }] };
      examples.set(aim, boardsFrom(aim, maker, search)[0]);
    }
    return examples.get(aim);
  }
  const all = [...ofBoards, ...ofWords, ...ofScores, ...ofLengths, ...ofLetters];
  return { maker, all, ofBoards, isLongEnough, exampleOf };
}

const known = new WeakMap<Exercise, Aims>();

export function aimsOf(exercise: Exercise): Aims {
  const aims = known.get(exercise) ?? aimsFor(exercise);
  known.set(exercise, aims);
  return aims;
}
