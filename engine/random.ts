/** Numbers from 0 up to but not including 1, like `Math.random`. */
export type Random = () => number;

/** How many numbers are thrown away at the start, where those of neighbouring seeds are alike. */
const DISCARDED = 20;

/** The same numbers for the same whole-number seed, on every machine. The generator is sfc32. */
export function seededRandom(seed: number): Random {
  // The state, under the algorithm's own names. The seed's low half starts in `b`, and its high half in `c`.
  let a = 0;
  let b = seed | 0;
  let c = Math.floor(seed / 2 ** 32) | 0;
  let counter = 1;
  const random = (): number => {
    const result = (a + b + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + result) | 0;
    return (result >>> 0) / 2 ** 32;
  };
  for (let round = 0; round < DISCARDED; round++) random();
  return random;
}

/** A copy of `items` in a uniformly random order. */
export function shuffle<T>(items: readonly T[], random: Random): T[] {
  const shuffled = [...items];
  for (let last = shuffled.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    [shuffled[last], shuffled[other]] = [shuffled[other]!, shuffled[last]!];
  }
  return shuffled;
}
