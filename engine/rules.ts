// The rules of the game, as values. Each course sets its own.

/** The points for a word: a table that goes from each length upward, or a formula such as `length - 3`. */
export type Points = Readonly<Record<number, number>> | string;

export interface Rules {
  /** The fewest letters that a valid word has. A Qu tile is two. */
  readonly minLength: number;
  readonly points: Points;
  /** Cells that meet at a corner touch. */
  readonly diagonals: boolean;
  /** Opposite edges of the board touch. */
  readonly wrap: boolean;
  /** A word may come back to a cell. It may never stay in one. */
  readonly reuseCells: boolean;
}

export const examRules: Rules = {
  minLength: 3,
  points: { 3: 1, 5: 2, 6: 3, 7: 5, 8: 11 },
  diagonals: true,
  wrap: false,
  reuseCells: false,
};

/** `length`, `length - 3` or `length + 1`. */
export const POINTS_FORMULA = /^\s*length\s*(?:([+-])\s*(\d{1,6})\s*)?$/;

/** The points for a valid word of this many letters. They are never below 0, and are 0 before a table's first entry. */
export function pointsFor(length: number, { minLength, points }: Rules): number {
  if (length < minLength) return 0;
  if (typeof points === 'string') {
    const [, sign, amount = 0] = POINTS_FORMULA.exec(points) ?? [];
    return Math.max(0, sign === '-' ? length - Number(amount) : length + Number(amount));
  }
  const entries = Object.keys(points).map(Number);
  return points[Math.max(...entries.filter((entry) => entry <= length))] ?? 0;
}
