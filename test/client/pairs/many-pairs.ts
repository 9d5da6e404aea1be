import { pair, scores } from '../../support/exam.ts';

/** With characters that an address or the name of a page could trip over. */
export const pathAt = (place: number) => `é&+:${String(place).padStart(4, '0')}`;

/** The pairs score 1, 2, 3 and 5 in turn. */
export function manyPairs(count: number): Record<string, string> {
  const words = Object.keys(scores);
  return Object.assign({}, ...Array.from({ length: count }, (_, place) => pair(pathAt(place), words[place % 4])));
}
