import { type Exercise, theExam } from '../cases/case.ts';
import { type Behaviour, rightBehaviourOf } from './model/behaviour.ts';

export const mistakeIds = [
  'no-diagonals',
  'missing-direction',
  'wraps-around',
  'loose-adjacency',
  'reuses-cells',
  'min-length',
  'scoring',
  'total',
  'letter-case',
  'last-word',
  'last-letter',
  'off-board-letter',
  'state-leak',
  'long-word',
  'word-limit',
  'no-backtracking',
  'takes-diagonals',
  'no-wrapping',
  'refuses-reuse',
  'ignores-dictionary',
  'repeated-word',
  'qu-tile',
  'board-shape',
] as const;
export type MistakeId = (typeof mistakeIds)[number];

/** Diagnosis also names a few faults that any set of cases shows, and that `audit` therefore only prices. */
export type ModelledId = MistakeId | 'first-word' | 'accepts-all' | 'rejects-all';

/** What a mistake does differently from a right program. */
export type Change = Partial<Behaviour>;

/** One way to depart from the rules. Several variants may share a sentence. */
export interface Mistake {
  /** `unexplained` is for a look-alike: a fault with no id, modelled so that it is not taken for one that has. */
  readonly id: ModelledId | 'unexplained';
  /** Completes "Your program ...". */
  readonly does: string;
  readonly change: Change;
  /** Cases need not expose it: a handout may leave the point open, or it takes words that a dictionary may lack. */
  readonly optional?: boolean;
}

/** A row in a table of mistakes: a sentence, and then each of the changes that it describes. */
export type VariantRow = [does: string, ...changes: Change[]];

/** One mistake for each change in the table. */
export function variants(id: Mistake['id'], rows: VariantRow[]): Mistake[] {
  return rows.flatMap(([does, ...changes]) => changes.map((change) => ({ id, does, change })));
}

export const optionalIf = (optional: boolean, mistakes: Mistake[]): Mistake[] =>
  optional ? mistakes.map((mistake) => ({ ...mistake, optional })) : mistakes;

/** Two mistakes cannot both replace the same part of a behaviour, except that refused steps add up. */
export const areCompatible = (a: Mistake, b: Mistake): boolean =>
  Object.keys(a.change).every((part) => part === 'refuses' || !(part in b.change));

/** The behaviour of a program that makes these compatible mistakes and no others. */
export function behaviourWith(mistakes: readonly Mistake[], exercise: Exercise = theExam): Behaviour {
  const behaviour = { ...rightBehaviourOf(exercise) };
  for (const { change } of mistakes) {
    const refusedBefore = behaviour.refuses;
    const refusedNow = change.refuses;
    Object.assign(behaviour, change);
    if (refusedBefore && refusedNow) {
      behaviour.refuses = (down, right) => refusedBefore(down, right) || refusedNow(down, right);
    }
  }
  return behaviour;
}
