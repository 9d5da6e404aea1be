import type { Course } from '../../assignment/course.ts';
import type { Exercise } from '../cases/case.ts';
import { boardShapeMistakes, quMistakes } from './board-mistakes.ts';
import { cellMistakes } from './cell-mistakes.ts';
import { lookAlikesIn, sameVerdictMistakesIn } from './look-alikes.ts';
import { type Mistake, variants } from './mistake.ts';
import { anyWrapping } from './model/steps.ts';
import { readingMistakes } from './reading-mistakes.ts';
import { type Scope, scopeOf } from './scope.ts';
import { scoringMistakes, totalMistakesIn } from './score-mistakes.ts';
import { stepMistakes } from './step-mistakes.ts';
import { dictionaryMistakes, lengthMistakes, letterCaseMistakes, printingMistakes } from './word-mistakes.ts';

/** The mistakes that can be made in one exercise. */
export interface MistakeLists {
  readonly scope: Scope;
  /** Those that change whether a word is valid. */
  readonly verdictMistakes: readonly Mistake[];
  readonly totalMistakes: readonly Mistake[];
  /** Those two lists, and the mistakes in reading, printing and scoring. */
  readonly knownMistakes: readonly Mistake[];
  /**
   * The worst form of each mistake whose variants have no end, such as those that read memory outside the board.
   * A program has the mistake if every verdict is either the right one or this form's. The narrowest come first.
   */
  readonly worstForms: readonly Mistake[];
  readonly sameVerdictMistakes: readonly Mistake[];
  /** On a few cases these faults print what a known mistake would, and then nothing may be named. */
  readonly lookAlikes: readonly Mistake[];
}

const everyWorstForm: Mistake[] = [
  ...variants('wraps-around', [['treats some cells across an edge of the board as touching', { wraps: anyWrapping }]]),
  ...variants('no-wrapping', [['does not take every step across an edge of the board', { wraps: undefined }]]),
  ...variants('reuses-cells', [['lets some words use a cell twice', { mayReuse: () => true }]]),
  ...variants('refuses-reuse', [['does not let every word come back to a cell', { mayReuse: undefined }]]),
  ...variants('off-board-letter', [['accepts some letters that are not on the board', { offBoard: 'passes-word' }]]),
  ...variants('ignores-dictionary', [['accepts some words that are not in the dictionary', { isWord: undefined }]]),
  ...variants('last-letter', [
    ["does not always check a word's last step", { uncheckedLastLetter: { mayReuse: true, mayBeOffBoard: true } }],
  ]),
  ...variants('loose-adjacency', [['accepts some cells that do not touch', { reaches: () => true }]]),
  ...variants('no-backtracking', [['does not try every cell that holds a letter', { cellsTried: 'none' }]]),
];

function listsFor(exercise: Exercise): MistakeLists {
  const scope = scopeOf(exercise);
  const verdictMistakes = [
    ...stepMistakes(scope),
    ...cellMistakes(scope),
    ...lengthMistakes(scope),
    ...letterCaseMistakes(scope),
    ...dictionaryMistakes(scope, exercise.dictionary),
    ...quMistakes(scope),
    ...boardShapeMistakes(scope),
  ];
  const totalMistakes = totalMistakesIn(scope);
  const others = [...printingMistakes(scope), ...readingMistakes(scope), ...scoringMistakes(scope), ...totalMistakes];
  const sameVerdictMistakes = sameVerdictMistakesIn(scope);
  return {
    scope,
    verdictMistakes,
    totalMistakes,
    knownMistakes: [...verdictMistakes, ...others],
    worstForms: everyWorstForm.filter((form) => verdictMistakes.some(({ id }) => id === form.id)),
    sameVerdictMistakes,
    lookAlikes: [...sameVerdictMistakes, ...lookAlikesIn(scope)],
  };
}

const known = new WeakMap<Course, { readonly dictionary: Exercise['dictionary']; readonly lists: MistakeLists }>();

/** The same course and dictionary give the same objects, so a mistake can be a key. */
export function mistakesOf(exercise: Exercise): MistakeLists {
  const { course, dictionary } = exercise;
  const latest = known.get(course);
  if (latest && latest.dictionary === dictionary) return latest.lists;
  const lists = listsFor(exercise);
  known.set(course, { dictionary, lists });
  return lists;
}
