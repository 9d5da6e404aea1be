import { closest, distance } from 'fastest-levenshtein';

/** Two spellings of a name are the same if they differ only in letter case, spacing or Unicode form. */
export const folded = (name: string): string => name.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim();

/** A sentence to follow an error, or nothing when no name is close. */
export function didYouMean(name: string, names: readonly string[]): string {
  if (names.length === 0) return '';
  const nearest = closest(name, names);
  return distance(folded(name), folded(nearest)) <= Math.max(2, name.length / 3) ? ` Did you mean "${nearest}"?` : '';
}
