import type { Course } from '../../assignment/course.ts';

/** A line to put in assignment.yaml. */
export interface ChangedSetting {
  /** Such as `game.minLength`. */
  readonly key: string;
  /** Null for a key that is to be removed. */
  readonly value: unknown;
}

export function changedSettings(from: Course, to: Course): ChangedSetting[] {
  return (['game', 'report', 'program'] as const).flatMap((group) => {
    const before = new Map(Object.entries(from[group]));
    return Object.entries(to[group])
      .filter(([key, value]) => JSON.stringify(value) !== JSON.stringify(before.get(key)))
      .map(([key, value]) => ({ key: `${group}.${key}`, value: value ?? null }));
  });
}
