import type { Course } from '../../assignment/course.ts';
import type { MarkedStudent } from '../marks/marked-run.ts';

/** A line to put in assignment.yaml. */
export interface ChangedSetting {
  /** Such as `game.minLength`. */
  readonly key: string;
  /** Null for a key that is to be removed. */
  readonly value: unknown;
}

const FOLLOW_FROM_INPUT = ['boardFile', 'wordsFile'];

/** What came of marking the instructor's own answer. */
export interface TriedSolution
  extends Pick<MarkedStudent, 'status' | 'mark' | 'passed' | 'cases' | 'message' | 'diagnoses' | 'violations'> {
  readonly file: string;
  /** It passes every case, and breaks no rule, under the assignment as it stands. */
  readonly agrees: boolean;
  /** The compiler's, if it did not compile. */
  readonly log: string;
  /** The changes with which it passes every case. Empty if it needs none, or if none were found. */
  readonly settings: readonly ChangedSetting[];
}

export function changedSettings(from: Course, to: Course): ChangedSetting[] {
  return (['game', 'report', 'program'] as const).flatMap((group) => {
    const before = new Map(Object.entries(from[group]));
    return Object.entries(to[group])
      .filter(([key, value]) => JSON.stringify(value) !== JSON.stringify(before.get(key)))
      .filter(([key]) => !FOLLOW_FROM_INPUT.includes(key))
      .map(([key, value]) => ({ key: `${group}.${key}`, value: value ?? null }));
  });
}
