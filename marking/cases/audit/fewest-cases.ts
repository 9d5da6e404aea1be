import type { Case } from '../case.ts';
import { type Point, testedBy } from './tested.ts';

/** The smallest part of `pool` that exposes every mistake which `cases` miss and, if `thorough`, tries every rule. */
export function fewestCases(cases: readonly Case[], pool: readonly Case[], thorough: boolean): Case[] {
  const already = new Set(cases.flatMap((testCase) => [...testedBy(testCase)]));
  const tests = pool.map(testedBy);
  const isGap = (point: Point): boolean => !already.has(point) && (thorough || typeof point !== 'string');
  const points = new Set(tests.flatMap((tested) => [...tested].filter(isGap)));
  // Each gap is the list of cases that would close it. Branching on the narrowest keeps the search small.
  const gaps = [...points]
    .map((point) => tests.flatMap((tested, index) => (tested.has(point) ? [index] : [])))
    .sort((a, b) => a.length - b.length);

  let best = pool.map((_, index) => index);
  function search(open: number[][], chosen: number[]): void {
    const [narrowest] = open;
    if (!narrowest) best = chosen;
    for (const index of narrowest ?? []) {
      if (chosen.length + 1 >= best.length) return;
      search(
        open.filter((gap) => !gap.includes(index)),
        [...chosen, index],
      );
    }
  }
  search(gaps, []);
  return pool.filter((_, index) => best.includes(index));
}
