import type { MarkedStudent } from '../marks/marked-run.ts';
import type { FingerprintedClass } from './fingerprints.ts';

export interface Likeness {
  readonly other: MarkedStudent;
  readonly similarity: number;
}

/** Less than this, about six lines, is shared by chance, even where it is all that two students wrote. */
const FEWEST_SHARED = 30;

/** A small class shows little of what is common, so its own programs look more alike. */
const leastSimilarity = (programs: number): number => 0.53 + Math.min(0.22, 1 / programs);

/** Each student with a program, and all those whose programs are like enough to report. */
export function* likenesses({ programs, index }: FingerprintedClass): Generator<[MarkedStudent, Likeness[]]> {
  const least = leastSimilarity(programs.length);
  const entries = programs.map(({ hashes }) => [...hashes].flatMap((hash) => index.get(hash) ?? []));
  const totals = entries.map((held) => held.reduce((sum, { weight }) => sum + weight, 0));

  for (const [place, { student }] of programs.entries()) {
    // What this program shares with each other one, by its place. Dolos's own pairs take quadratic time each.
    const weights = new Float64Array(programs.length);
    const counts = new Uint32Array(programs.length);
    for (const { holders, weight } of entries[place] ?? []) {
      for (const holder of holders) {
        weights[holder] = (weights[holder] ?? 0) + weight;
        counts[holder] = (counts[holder] ?? 0) + 1;
      }
    }

    const found: Likeness[] = [];
    for (const [otherPlace, other] of programs.entries()) {
      if (otherPlace === place || (counts[otherPlace] ?? 0) < FEWEST_SHARED) continue;
      // The geometric mean of the two sizes, so that padding a copy with other code hides little.
      const size = Math.sqrt((totals[place] ?? 0) * (totals[otherPlace] ?? 0));
      const similarity = Math.round((100 * (weights[otherPlace] ?? 0)) / size) / 100;
      if (similarity >= least) found.push({ other: other.student, similarity });
    }
    yield [student, found];
  }
}
