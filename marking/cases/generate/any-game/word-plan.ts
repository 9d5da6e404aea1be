// A plan says where a word's letters lie, whatever the game's shortest word and the size of the board.
import { range } from '../../exam-board.ts';
import { at, type Placement, type Shape, walk } from '../shape.ts';

/** How the rest of a word is placed, round the part that it tests. A plan is tried strictly, and then loosely. */
export interface Style {
  /** Strictly, a step along a row or a column to an unused cell. Loosely, any step that the rules allow. */
  readonly onward: Placement;
  /** The lengths that a word may have if it is to be long enough. Strictly, only the first few. */
  readonly lengths: readonly number[];
  /** The letters that keep a tested step from being the first or the last, which have a case of their own. */
  readonly margin: Shape;
}

/** The letter at one index is the same as that at an earlier one. */
export interface Echo {
  readonly at: number;
  readonly of: number;
}

export interface WordPlan {
  /** Any one of them will do. */
  shapes(style: Style): Shape[];
  /** A letter that the word must have, and the indexes at which it may be. */
  readonly holds?: { readonly letter: string; at(length: number): number[] };
  readonly echo?: Echo;
  /** Without this, it is a real word or, in a game with no dictionary and where none fits, any letters. */
  readonly spelling?: 'not-a-word' | 'start-of-a-word' | 'q-without-u';
}

type Core = (style: Style) => Shape;

/** A word that is long enough, with the core anywhere in it or at one end. */
export function wordWith(core: Core, place: 'anywhere' | 'first' | 'last' = 'anywhere'): WordPlan {
  function shapes(style: Style): Shape[] {
    const tested = core(style);
    const lengths = style.lengths.filter((length) => length >= tested.length);
    return (lengths.length > 0 ? lengths : [tested.length]).flatMap((length) => {
      const spare = length - tested.length;
      const starts = { anywhere: range(0, spare), first: [0], last: [spare] }[place];
      return starts.map((start) => [...walk(start, style.onward), ...tested, ...walk(spare - start, style.onward)]);
    });
  }
  return { shapes };
}

export const validWord: WordPlan = wordWith(() => [], 'first');

export const wordOfLength = (length: number): WordPlan => ({ shapes: ({ onward }) => [walk(length, onward)] });

export const withStep = (step: Placement): WordPlan =>
  wordWith(({ onward, margin }) => [...margin, onward, step, ...margin]);

/** A word that starts or ends in this cell, or passes through it. */
export const through = (cell: number, place?: 'first' | 'last'): WordPlan =>
  wordWith(({ onward }) => [at(cell, onward)], place);

export const holding = (
  letter: string,
  plan: WordPlan,
  indexes = (length: number) => range(0, length - 1),
): WordPlan => ({
  ...plan,
  holds: { letter, at: indexes },
});

export const times = (count: number, ...plans: WordPlan[]): WordPlan[] => range(1, count).flatMap(() => plans);
