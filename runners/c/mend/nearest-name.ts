import { distance } from 'fastest-levenshtein';

const LONGEST_NAME = 64;

const lettersOf = (name: string): string => [...name].sort().join('');

/** Two letters that have changed places count as one slip, and letter case as none. */
function slipsBetween(written: string, meant: string): number {
  const a = written.toLowerCase();
  const b = meant.toLowerCase();
  const slips = distance(a, b);
  return slips === 2 && lettersOf(a) === lettersOf(b) ? 1 : slips;
}

/** A short name is one letter away from too many others. */
function slipsAllowedIn({ length }: string): number {
  if (length < 4) return 0;
  return length < 8 ? 1 : 2;
}

/** The names that `written` may be a misspelling of, nearest first. */
export function nearestNames(written: string, names: Iterable<string>): string[] {
  if (written.length > LONGEST_NAME) return [];
  return [...new Set(names)]
    .filter((name) => name !== written && name.length <= LONGEST_NAME)
    .map((name) => ({ name, slips: slipsBetween(written, name) }))
    .filter(({ slips }) => slips <= slipsAllowedIn(written))
    .sort((a, b) => a.slips - b.slips)
    .map(({ name }) => name);
}
