import { cellMistakes } from './cell-mistakes.ts';
import { type Mistake, variants } from './mistake.ts';
import { readingMistakes } from './reading-mistakes.ts';
import { scoringMistakes, totalMistakes } from './score-mistakes.ts';
import { anyWrapping, stepMistakes } from './step-mistakes.ts';
import { printingMistakes, wordMistakes } from './word-mistakes.ts';

/** The mistakes that change whether a word is valid. */
export const verdictMistakes: Mistake[] = [...stepMistakes, ...cellMistakes, ...wordMistakes];

export const knownMistakes: Mistake[] = [
  ...verdictMistakes,
  ...printingMistakes,
  ...readingMistakes,
  ...scoringMistakes,
  ...totalMistakes,
];

/**
 * The worst form of each mistake whose variants have no end, such as those that read memory outside the board.
 * A program has the mistake if every verdict is either the right one or this form's. The narrowest come first.
 */
export const worstForms: Mistake[] = [
  ...variants('wraps-around', [['treats some cells across an edge of the board as touching', { wraps: anyWrapping }]]),
  ...variants('reuses-cells', [['lets some words use a cell twice', { mayReuse: () => true }]]),
  ...variants('off-board-letter', [['accepts some letters that are not on the board', { offBoard: 'passes-word' }]]),
  ...variants('last-letter', [
    ["does not always check a word's last step", { uncheckedLastLetter: { mayReuse: true, mayBeOffBoard: true } }],
  ]),
  ...variants('loose-adjacency', [['accepts some cells that do not touch', { reaches: () => true }]]),
  ...variants('no-backtracking', [['does not try every cell that holds a letter', { cellsTried: 'none' }]]),
];
