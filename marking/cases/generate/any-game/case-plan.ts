import type { BoardSize } from '../../../../assignment/course.ts';
import type { MistakeId } from '../../../mistakes/mistake.ts';
import type { WordPlan } from './word-plan.ts';

/** How to make one case. A word that does not fit on the board beside the earlier ones is left out. */
export interface CasePlan {
  readonly name: string;
  /** The mistakes that it is meant to expose. */
  readonly about: readonly MistakeId[];
  /** Where a set has few cases, the plans of one group share a case of this name. */
  readonly group?: string;
  words(size: BoardSize): WordPlan[];
  /** The words are written in that order. Otherwise it is a random one. */
  readonly keepsOrder?: boolean;
  /** The sizes that it may have, the best first. Without them, the usual size is best and any will do. */
  readonly sizes?: readonly BoardSize[];
  /** It is not given a plain valid word and a plainly invalid one, which stop one verdict for all from passing. */
  readonly isBare?: boolean;
  /** The lengths of real words that are added without regard to the board. */
  readonly strays?: readonly number[];
  /** The length to which the list is drawn out with its own words. */
  readonly listLength?: number;
  /** Without this, a game that allows repeated letters gets them only where a word needs them. */
  readonly repeatedLetters?: 'many' | 'none';
  /** A valid word comes twice even under a dictionary. */
  readonly repeatsAValidWord?: boolean;
  /** Where lower case must decide verdicts. Other cases have none, so that a slip there hides no other skill. */
  readonly lowerCase?: 'board' | 'words' | 'both';
}
