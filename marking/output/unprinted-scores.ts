import type { Course } from '../../assignment/course.ts';
import { pointsFor } from '../../engine/rules.ts';

/**
 * Whether a total is what these accepted words are worth. The rules do not say what a word scores that is too short.
 * Where no score is printed to show it, such a word may have had up to the shortest valid word's points.
 */
export function isWorthOf(total: number | undefined, words: readonly string[], { game, report }: Course): boolean {
  const least = words.reduce((sum, { length }) => sum + pointsFor(length, game), 0);
  const tooShort = report.valid.includes('{score}') ? 0 : words.filter(({ length }) => length < game.minLength).length;
  return total !== undefined && total >= least && total <= least + tooShort * pointsFor(game.minLength, game);
}
