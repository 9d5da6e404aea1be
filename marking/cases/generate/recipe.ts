import type { Shape } from './shape.ts';

/** One word of a case: any one of these shapes, or a number for an English word of that length, wherever it lies. */
export type WordPlan = readonly Shape[] | number;

/** How to make one case, whatever its letters turn out to be. */
export interface Recipe {
  readonly name: string;
  readonly words: readonly WordPlan[];
  /** The length to which the list is drawn out with its own words. */
  readonly listLength?: number;
  /** Letters that the board must hold. */
  readonly letters?: string;
  /** Where lower case must decide verdicts. Elsewhere it is put only where it cannot. */
  readonly lowerCase?: 'board' | 'words' | 'both';
  /** For each cell that repeats a letter, the cell that it copies. */
  readonly copies?: Readonly<Record<number, number>>;
}
